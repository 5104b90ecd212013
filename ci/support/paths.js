import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD = join(ROOT, 'build');
export const DIST = join(ROOT, 'dist');

/** Downloads live outside the checkout, so that a second clone builds in seconds. */
export function cacheFolder() {
  const { EARSHOT_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (EARSHOT_CACHE) return resolve(EARSHOT_CACHE);
  const usual =
    process.platform === 'darwin'
      ? join(homedir(), 'Library', 'Caches')
      : join(homedir(), '.cache');
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'earshot-chess');
}
