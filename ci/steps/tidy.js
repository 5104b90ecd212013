import { join } from 'node:path';
import { ROOT } from '../support/paths.js';
import { run } from '../support/programs.js';
import { runSideBySide } from '../support/side-by-side.js';
import { CLANG_TIDY } from '../tools/catalogue.js';
import { provide } from '../tools/provide.js';
import { prepare } from './compile.js';
import { cFiles } from './sources.js';

/** Runs clang-tidy with the flags of the sanitised build, where assertions are on. Build it first. */
export async function tidy() {
  const program = await provide(CLANG_TIDY);
  const project = await prepare('sanitize');
  const sources = cFiles().filter((file) => file.endsWith('.c'));
  await runSideBySide(
    sources.map((file) => () => {
      const parameters = ['--quiet', '-p', project.folder, join(ROOT, file)];
      return run(program, parameters, { name: `clang-tidy on ${file}`, quiet: true });
    }),
  );
}
