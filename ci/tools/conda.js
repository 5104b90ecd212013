import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../support/lock.js';
import { cacheFolder } from '../support/paths.js';
import { findProgram, run } from '../support/programs.js';

const COMPLETE = 'earshot-complete';

/** @param {string[]} packages */
function prefixOf(packages) {
  return join(cacheFolder(), 'conda', packages.join('+').replaceAll('=', '-'));
}

/**
 * Where the programs of these packages are, if an earlier run finished installing them.
 * @param {string[]} packages
 */
export function cachedCondaFolders(packages) {
  const prefix = prefixOf(packages);
  if (!existsSync(join(prefix, COMPLETE))) return [];
  const folders = process.platform === 'win32' ? ['.', 'Library/bin', 'Scripts', 'bin'] : ['bin'];
  return folders.map((folder) => join(prefix, folder));
}

export function canInstallWithConda() {
  return findProgram(['micromamba']) !== undefined;
}

/** @param {string[]} packages */
export function installWithConda(packages) {
  const prefix = prefixOf(packages);
  const options = { environment: { MAMBA_ROOT_PREFIX: join(cacheFolder(), 'mamba') }, quiet: true };
  return withLock(prefix, async () => {
    if (existsSync(join(prefix, COMPLETE))) return;
    rmSync(prefix, { recursive: true, force: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await run('micromamba', ['create', '--yes', '-p', prefix, ...channel, ...packages], options);
    // Emscripten writes its configuration the first time that its environment is activated.
    await run('micromamba', ['run', '-p', prefix, process.execPath, '--version'], options);
    writeFileSync(join(prefix, COMPLETE), '');
  });
}
