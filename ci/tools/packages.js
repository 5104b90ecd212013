import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../support/lock.js';
import { BUILD, ROOT } from '../support/paths.js';
import { findProgram, run } from '../support/programs.js';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * The version of the package in a folder, or undefined when there is none.
 * @param {string} folder
 * @returns {string | undefined}
 */
export function installedVersion(folder) {
  const manifest = join(folder, 'package.json');
  return existsSync(manifest) ? readJson(manifest).version : undefined;
}

function matchesLockFile() {
  const { packages } = readJson(join(ROOT, 'package-lock.json'));
  return Object.entries(packages).every(
    ([folder, { version, optional }]) =>
      folder === '' || optional || installedVersion(join(ROOT, folder)) === version,
  );
}

/** Installs the development dependencies. Until it has run, a script may import none of them. */
export function providePackages() {
  return withLock(join(BUILD, 'packages'), async () => {
    if (matchesLockFile()) return;
    console.log('Installing npm packages');
    // The npm that runs this script passes its own flags on, as in `npm pack --dry-run`.
    const overrides = ['--include=dev', '--include=optional', '--no-dry-run', '--no-global'];
    await run('npm', ['ci', ...overrides, '--ignore-scripts', '--no-audit'], { quiet: true });
  });
}

/**
 * Runs the command of a development dependency.
 * @param {string} command
 * @param {string[]} parameters
 */
export async function runPackage(command, parameters) {
  await providePackages();
  await run(findProgram([command], [join(ROOT, 'node_modules', '.bin')]) ?? command, parameters);
}
