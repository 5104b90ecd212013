import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths.js';

const C_FOLDERS = ['engine', 'wasm-bridge', 'tests'];

export const PRETTIER_PATTERN = '**/*.{js,cjs,css,html}';

/**
 * The files at any depth of a folder whose names match, relative to the root.
 * @param {string} folder
 * @param {RegExp} pattern
 * @param {string} [root]
 */
export function filesIn(folder, pattern, root = ROOT) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name))
    .sort();
}

export function cFiles() {
  return C_FOLDERS.flatMap((folder) => filesIn(folder, /\.[ch]$/));
}
