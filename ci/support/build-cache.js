// Built files, kept in the cache under a key that stands for all that went into them.

import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './paths.js';

export const BUILDS_KEPT = 20;

const shelf = () => join(cacheFolder(), 'modules');

/**
 * @param {string} key
 * @returns {Map<string, Buffer> | undefined}
 */
export function recall(key) {
  const folder = join(shelf(), key);
  if (!existsSync(folder)) return undefined;
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

function forgetOldest() {
  const builds = readdirSync(shelf()).map((name) => {
    const path = join(shelf(), name);
    return { path, date: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  });
  for (const { path } of builds.sort((one, other) => other.date - one.date).slice(BUILDS_KEPT)) {
    rmSync(path, { recursive: true, force: true });
  }
}

/**
 * The files appear all at once or not at all.
 * @param {string} key
 * @param {Map<string, Buffer>} files
 */
export function remember(key, files) {
  const folder = join(shelf(), key);
  mkdirSync(shelf(), { recursive: true });
  const partial = mkdtempSync(`${folder}.partial-`);
  try {
    for (const [name, content] of files) writeFileSync(join(partial, name), content);
    renameSync(partial, folder);
  } catch (error) {
    // Another clone may have built the same at the same time.
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  forgetOldest();
}
