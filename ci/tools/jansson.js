// Jansson is compiled to WebAssembly with the engine, so it is its source that is needed.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../support/failure.js';
import { withLock } from '../support/lock.js';
import { cacheFolder } from '../support/paths.js';
import { run } from '../support/programs.js';
import { downloadSourcePackage } from './apt.js';

const VERSION = '2.14';
const SHA256 = 'c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b';
const ARCHIVE_URL = `https://github.com/akheron/jansson/archive/refs/tags/v${VERSION}.tar.gz`;
const DOWNLOAD_MILLISECONDS = 60_000;

/** @typedef {(scratch: string) => Promise<Uint8Array>} Source */

/** @type {Source} */
async function fromApt(scratch) {
  await downloadSourcePackage('jansson', scratch);
  return readFileSync(join(scratch, `jansson_${VERSION}.orig.tar.gz`));
}

/** @type {Source} */
async function fromItsAuthors() {
  const response = await fetch(ARCHIVE_URL, { signal: AbortSignal.timeout(DOWNLOAD_MILLISECONDS) });
  if (!response.ok) throw new Failure(`${ARCHIVE_URL} answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * The first archive that has the right hash.
 * @param {Source[]} sources
 * @param {string} scratch
 */
async function fetchArchive(sources, scratch) {
  const faults = [];
  for (const source of sources) {
    try {
      const archive = await source(scratch);
      const hash = createHash('sha256').update(archive).digest('hex');
      if (hash === SHA256) return archive;
      faults.push(`The archive's SHA-256 is ${hash}, not ${SHA256}.`);
    } catch (error) {
      faults.push(/** @type {Error} */ (error).message);
    }
  }
  throw new Failure(
    [
      ...faults,
      `Jansson ${VERSION} is missing and could not be fetched. Download ${ARCHIVE_URL}`,
      'and set EARSHOT_JANSSON to that file, or to the folder that it unpacks to.',
    ].join('\n'),
  );
}

/**
 * The folder of Jansson's source.
 * @param {string} cmake Unpacks the archive, since not every system has tar.
 */
export async function provideJansson(cmake) {
  const chosen = process.env.EARSHOT_JANSSON;
  if (chosen && existsSync(join(chosen, 'CMakeLists.txt'))) return resolve(chosen);
  const name = `jansson-${VERSION}`;
  const folder = join(cacheFolder(), name);
  await withLock(folder, async () => {
    if (existsSync(folder)) return;
    console.log(`Fetching Jansson ${VERSION}`);
    const sources = chosen ? [async () => readFileSync(chosen)] : [fromApt, fromItsAuthors];
    const scratch = `${folder}.partial`;
    mkdirSync(scratch, { recursive: true });
    try {
      writeFileSync(join(scratch, 'checked.tar.gz'), await fetchArchive(sources, scratch));
      await run(cmake, ['-E', 'tar', 'xzf', 'checked.tar.gz'], { folder: scratch, quiet: true });
      renameSync(join(scratch, name), folder);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
  return folder;
}
