// Jansson asks the compiler some fifty questions, which under Emscripten takes a minute. The
// answers depend only on the compiler, so they are kept for the next clone.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder } from '../support/paths.js';

/**
 * @param {string} compiler Its date changes when it is upgraded.
 * @param {string} jansson
 */
export function probeFile(compiler, jansson) {
  const identity = [compiler, statSync(compiler).mtimeMs, jansson].join('\n');
  const name = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  return join(cacheFolder(), 'probes', `${name}.cmake`);
}

/** @param {string} file */
export function recallProbes(file) {
  return existsSync(file) ? ['-C', file] : [];
}

/**
 * @param {string} file
 * @param {string} folder A configured build folder.
 */
export function rememberProbes(file, folder) {
  const cache = readFileSync(join(folder, 'CMakeCache.txt'), 'utf8');
  const entries = [...cache.matchAll(/^(\w+):INTERNAL=(\w*)$/gm)];
  const names = new Set(entries.map(([, name]) => name));
  // A probe of a type leaves its size under the type's name, beside HAVE_ and that name.
  const lines = entries
    .filter(([, name]) => /^HA(VE|S)_/.test(name) || names.has(`HAVE_${name}`))
    .map(([, name, value]) => `set(${name} "${value}" CACHE INTERNAL "")\n`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, lines.join(''));
  renameSync(`${file}.${process.pid}`, file);
}
