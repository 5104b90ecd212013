import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram, pathFolders } from '../support/programs.js';

/**
 * Debian packs libFuzzer apart from Clang, and Apple leaves it out, so this asks Clang which
 * library it would link.
 * @param {string} clang
 */
function hasLibFuzzer(clang) {
  const parameters = ['-###', '-fsanitize=fuzzer', '-x', 'c', '-'];
  const { stderr } = spawnSync(clang, parameters, { encoding: 'utf8' });
  const library = stderr?.match(/"([^"]*clang_rt\.fuzzer[^"]*)"/)?.[1];
  return library !== undefined && existsSync(library);
}

/** The first Clang on PATH that can link a fuzzer. */
export function findFuzzingClang() {
  return pathFolders()
    .map((folder) => findProgram(['clang'], [folder]))
    .find((clang) => clang && hasLibFuzzer(clang));
}
