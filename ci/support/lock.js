import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MILLISECONDS = 100;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/**
 * A hard link appears whole or not at all, so nobody ever reads a lock without its owner.
 * @param {string} path
 */
function tryToTake(path) {
  const claim = `${path}.${process.pid}`;
  writeFileSync(claim, String(process.pid));
  try {
    linkSync(claim, path);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(claim);
  }
}

/**
 * An interrupted script leaves its lock behind.
 * @param {string} path
 */
function removeIfAbandoned(path) {
  try {
    process.kill(Number(readFileSync(path, 'utf8')), 0);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'EPERM') rmSync(path, { force: true });
  }
}

/**
 * Does the work while no other process is working on the same folder.
 * @template Result
 * @param {string} folder
 * @param {() => Promise<Result>} work
 */
export async function withLock(folder, work) {
  const path = `${folder}.lock`;
  mkdirSync(dirname(path), { recursive: true });
  for (let attempt = 0; !tryToTake(path); attempt++) {
    if (attempt === 1) console.log(`Waiting for the process that holds ${path}`);
    removeIfAbandoned(path);
    await sleep(POLL_MILLISECONDS);
  }
  try {
    return await work();
  } finally {
    rmSync(path, { force: true });
  }
}
