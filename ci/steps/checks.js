import { join } from 'node:path';
import { BUILD, ROOT } from '../support/paths.js';
import { run } from '../support/programs.js';
import { runSideBySide } from '../support/side-by-side.js';
import { CLANG_FORMAT, CLANG_TIDY } from '../tools/catalogue.js';
import { runPackage } from '../tools/packages.js';
import { provide } from '../tools/provide.js';
import { COMPUTING, PACKAGES, SANITIZED_BUILD } from './preparations.js';
import { PRETTIER_PATTERN, cFiles } from './sources.js';

/** @import { Job } from './preparations.js' */

/** @type {(command: string, ...parameters: string[]) => Omit<Job, 'name'>} */
const byPackage = (command, ...parameters) => ({
  needs: [PACKAGES],
  run: () => runPackage(command, parameters),
});

/** Uses the flags of the sanitised build, where assertions are on. */
async function tidy() {
  const program = await provide(CLANG_TIDY);
  const steps = cFiles()
    .filter((file) => file.endsWith('.c'))
    .map((file) => () => {
      const parameters = ['--quiet', '-p', join(BUILD, 'sanitize'), join(ROOT, file)];
      return run(program, parameters, { name: `clang-tidy on ${file}`, quiet: true });
    });
  await runSideBySide(steps);
}

/** @type {Job[]} */
export const CHECKS = [
  {
    name: 'clang-format',
    tools: [CLANG_FORMAT],
    run: async () => run(await provide(CLANG_FORMAT), ['--dry-run', '--Werror', ...cFiles()]),
  },
  { name: 'clang-tidy', tools: [CLANG_TIDY], needs: [SANITIZED_BUILD], run: tidy },
  { name: 'prettier', ...byPackage('prettier', '--check', PRETTIER_PATTERN) },
  { name: 'eslint', ...byPackage('eslint', '--max-warnings', '0', '.') },
  { name: 'types', ...byPackage('tsc') },
].map((check) => ({ ...check, ...COMPUTING, lane: 'checks' }));
