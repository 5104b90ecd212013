import { run } from '../support/programs.js';
import { CLANG_FORMAT, CLANG_TIDY } from '../tools/catalogue.js';
import { runPackage } from '../tools/packages.js';
import { provide } from '../tools/provide.js';
import { NICENESS, PACKAGES, SANITIZED_BUILD } from './preparations.js';
import { PRETTIER_PATTERN, cFiles } from './sources.js';
import { tidy } from './tidy.js';

/**
 * @param {string} name
 * @param {string} command
 * @param {string[]} parameters
 */
const byPackage = (name, command, parameters) => ({
  needs: [PACKAGES],
  run: () => runPackage(name, command, parameters),
});

/** @type {import('./preparations.js').Job[]} */
export const CHECKS = [
  {
    name: 'clang-format',
    tools: [CLANG_FORMAT],
    run: async () => run(await provide(CLANG_FORMAT), ['--dry-run', '--Werror', ...cFiles()]),
  },
  { name: 'clang-tidy', tools: [CLANG_TIDY], needs: [SANITIZED_BUILD], run: tidy },
  { name: 'prettier', ...byPackage('prettier', 'prettier', ['--check', PRETTIER_PATTERN]) },
  { name: 'eslint', ...byPackage('eslint', 'eslint', ['--max-warnings', '0', '.']) },
  { name: 'types', ...byPackage('typescript', 'tsc', []) },
].map((check) => ({ ...check, lane: 'checks', niceness: NICENESS.computing }));
