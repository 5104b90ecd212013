import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../../../ci/support/paths.js';

export const PAGE_LIMIT_KILOBYTES = 160;

/** Naming what the page does not load means that a new file counts until someone says otherwise. */
const NOT_LOADED = [
  'cli.js',
  'play.wasm',
  'uci.wasm',
  'uci-worker.js',
  'LICENSE',
  'THIRD-PARTY-NOTICES.txt',
];

/** In kilobytes of 1,000 bytes, at the level of compression that the server uses. */
export const gzippedSize = (content) => gzipSync(content).length / 1000;

export function pageSize() {
  const files = readdirSync(DIST)
    .filter((name) => !NOT_LOADED.includes(name) && !name.startsWith('.'))
    .map((name) => [name, gzippedSize(readFileSync(join(DIST, name)))]);
  return { files, total: files.reduce((sum, [, size]) => sum + size, 0) };
}
