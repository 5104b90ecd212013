import { PRETTIER_PATTERN, cFiles } from './steps/sources.js';
import { runScript } from './support/failure.js';
import { run } from './support/programs.js';
import { CLANG_FORMAT } from './tools/catalogue.js';
import { runPackage } from './tools/packages.js';
import { provide } from './tools/provide.js';

await runScript(async () => {
  await runPackage('prettier', ['--write', '--list-different', PRETTIER_PATTERN]);
  await run(await provide(CLANG_FORMAT), ['-i', ...cFiles()]);
});
