import { Failure, runEveryStep } from '../support/failure.js';
import { findProgram } from '../support/programs.js';
import { canInstallWithApt, installWithApt } from './apt.js';
import { cachedCondaFolders, canInstallWithConda, installWithConda } from './conda.js';

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string[]} programs Any one of these will do; the first is preferred.
 * @property {() => string | undefined} [find] Replaces the search of PATH.
 * @property {string[]} apt
 * @property {string[]} [conda]
 * @property {boolean} [isOptional] A schedule installs it if it can, and else goes without.
 * @property {string[]} advice How to install it by hand, a line for each kind of system.
 */

/** @param {Tool} tool */
function locate({ programs, find = () => findProgram(programs), conda }) {
  return find() ?? (conda && findProgram(programs, cachedCondaFolders(conda)));
}

/** @param {Tool} tool */
export const isMissing = (tool) => !locate(tool);

/**
 * One run of apt is much quicker than one for each tool. If it fails, `provide` tries each alone.
 * @param {Tool[]} tools
 */
export async function installTogether(tools) {
  if (!canInstallWithApt()) return;
  const names = tools.map(({ name }) => name).join(', ');
  console.log(`Installing with apt: ${names}. This can take a few minutes.`);
  const packages = tools.flatMap(({ apt }) => apt);
  await installWithApt(packages).catch((error) => console.warn(error.message));
}

/** @param {Tool} tool */
function* installersOf({ apt, conda }) {
  if (canInstallWithApt()) yield { name: 'apt', install: () => installWithApt(apt) };
  if (conda && canInstallWithConda()) {
    yield { name: 'micromamba', install: () => installWithConda(conda) };
  }
}

/** @param {Tool} tool */
function describeMissing({ name, apt, conda, advice }) {
  const ways = [`Debian or Ubuntu: sudo apt-get install ${apt.join(' ')}`, ...advice];
  if (conda) ways.push('Or put micromamba on PATH, and this command installs it for you.');
  return [
    `${name} is missing and could not be installed. Install it, then run this command again.`,
    ...ways.map((way) => `  ${way}`),
  ].join('\n');
}

/**
 * The path of a tool: from PATH, else from the cache, else newly installed.
 * @param {Tool} tool
 */
export async function provide(tool) {
  const present = locate(tool);
  if (present) return present;
  for (const { name, install } of installersOf(tool)) {
    console.log(`Installing ${tool.name} with ${name}. This can take a few minutes.`);
    await install().catch((error) => console.warn(error.message));
    const installed = locate(tool);
    if (installed) return installed;
  }
  throw new Failure(describeMissing(tool));
}

/**
 * The paths of several tools. All that are missing are named at once.
 * @param {Tool[]} tools
 */
export async function provideAll(tools) {
  /** @type {string[]} */
  const paths = [];
  await runEveryStep(tools.map((tool) => async () => paths.push(await provide(tool))));
  return paths;
}
