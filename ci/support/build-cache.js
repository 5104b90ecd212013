// Built files, kept in the cache under a key that stands for all that went into them.

import fs from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './paths.js';

/** @import { Files } from '../steps/bundle.js' */

export const BUILDS_KEPT = 20;

const inCache = (name = '') => join(cacheFolder(), 'builds', name);

/** @type {(key: string) => Files | undefined} */
export function recall(key) {
  if (!fs.existsSync(inCache(key))) return undefined;
  const kept = Object.entries(JSON.parse(fs.readFileSync(inCache(key), 'utf8')));
  return new Map(kept.map(([name, text]) => [name, Buffer.from(text, 'base64')]));
}

/** @type {(key: string, files: Files) => void} One file holds them, so that they appear at once. */
export function remember(key, files) {
  const kept = [...files].map(([name, content]) => [name, content.toString('base64')]);
  const partial = inCache(`${key}.${process.pid}`);
  fs.mkdirSync(inCache(), { recursive: true });
  fs.writeFileSync(partial, JSON.stringify(Object.fromEntries(kept)));
  fs.renameSync(partial, inCache(key));

  /** @param {string} name */
  const dateOf = (name) => fs.statSync(inCache(name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const newestFirst = fs.readdirSync(inCache()).sort((one, other) => dateOf(other) - dateOf(one));
  for (const name of newestFirst.slice(BUILDS_KEPT)) fs.rmSync(inCache(name), { force: true });
}
