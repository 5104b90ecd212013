import { PRETTIER_PATTERN, cFiles } from './steps/sources.js';
import { tidy } from './steps/tidy.js';
import { chosenFrom } from './support/choose.js';
import { runEveryStep, runScript } from './support/failure.js';
import { run } from './support/programs.js';
import { CLANG_FORMAT } from './tools/catalogue.js';
import { runPackage } from './tools/packages.js';
import { provide } from './tools/provide.js';

/** @type {Record<string, () => Promise<unknown>>} */
const CHECKS = {
  'clang-format': async () =>
    run(await provide(CLANG_FORMAT), ['--dry-run', '--Werror', ...cFiles()]),
  'clang-tidy': tidy,
  prettier: () => runPackage('prettier', 'prettier', ['--check', PRETTIER_PATTERN]),
  eslint: () => runPackage('eslint', 'eslint', ['--max-warnings', '0', '.']),
  types: () => runPackage('typescript', 'tsc', []),
};

await runScript(() =>
  runEveryStep(
    chosenFrom('check', Object.keys(CHECKS)).map((name) => () => {
      console.log(`Checking: ${name}`);
      return CHECKS[name]();
    }),
  ),
);
