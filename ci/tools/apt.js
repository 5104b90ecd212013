import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Failure } from '../support/failure.js';
import { withLock } from '../support/lock.js';
import { cacheFolder } from '../support/paths.js';
import { findProgram, run } from '../support/programs.js';

const SOURCE_LIST = '/etc/apt/sources.list';
const SOURCE_FOLDER = '/etc/apt/sources.list.d';

/** The words that run apt-get as root with no password, or undefined when there are none. */
function privilegedApt() {
  if (!findProgram(['apt-get'])) return undefined;
  if (process.getuid?.() === 0) return ['apt-get'];
  if (spawnSync('sudo', ['-n', 'true']).status !== 0) return undefined;
  return ['sudo', '-n', 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
}

export function canInstallWithApt() {
  return privilegedApt() !== undefined;
}

let listsAreFresh = false;

/**
 * Installations take turns, since apt gives up when another is downloading.
 * @param {string[]} packages
 */
export const installWithApt = (packages) =>
  withLock(join(cacheFolder(), 'apt'), () => install(packages));

/** @param {string[]} packages */
async function install(packages) {
  const [program, ...prefix] = privilegedApt() ?? ['apt-get'];
  /** @param {string[]} parameters */
  const apt = (parameters) =>
    run(program, [...prefix, '-o', 'DPkg::Lock::Timeout=600', ...parameters], {
      environment: { DEBIAN_FRONTEND: 'noninteractive' },
      quiet: true,
    });
  // One unreachable source fails the update, though the others may well have the package.
  if (!listsAreFresh) await apt(['update']).catch((error) => console.warn(error.message));
  listsAreFresh = true;
  await apt(['install', '--yes', '--no-install-recommends', ...packages]);
}

/**
 * Turns apt's sources of binary packages, in either of its formats, into sources of source code.
 * @param {string} text
 */
export function asSourceCodeSources(text) {
  return text.replace(/^(\s*)deb(?=\s)/gm, '$1deb-src').replace(/^Types:.*$/gim, 'Types: deb-src');
}

/**
 * Downloads a source package from the system's own mirrors. apt keeps its state in the folder, so
 * this needs no root and changes nothing in the system.
 * @param {string} name
 * @param {string} folder
 */
export async function downloadSourcePackage(name, folder) {
  if (!findProgram(['apt-get'])) throw new Failure('This system has no apt.');
  for (const part of ['sources', 'lists/partial', 'cache']) {
    mkdirSync(join(folder, part), { recursive: true });
  }
  const parts = existsSync(SOURCE_FOLDER) ? readdirSync(SOURCE_FOLDER) : [];
  for (const file of [SOURCE_LIST, ...parts.map((part) => join(SOURCE_FOLDER, part))]) {
    if (!/\.(list|sources)$/.test(file) || !existsSync(file)) continue;
    const text = asSourceCodeSources(readFileSync(file, 'utf8'));
    writeFileSync(join(folder, 'sources', basename(file)), text);
  }
  const settings = [
    'Dir::Etc::sourcelist=/dev/null',
    `Dir::Etc::sourceparts=${join(folder, 'sources')}`,
    `Dir::State::lists=${join(folder, 'lists')}`,
    `Dir::Cache=${join(folder, 'cache')}`,
  ].flatMap((setting) => ['-o', setting]);
  const options = { folder, quiet: true };
  // Third-party sources often have no source code; the download below is the real test.
  await run('apt-get', [...settings, 'update'], options).catch(() => {});
  await run('apt-get', [...settings, 'source', '--download-only', name], options);
}
