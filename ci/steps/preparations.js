// What suites and checks need first, as steps of a schedule.

import { providePackages } from '../tools/packages.js';
import { installTogether, isMissing, provideAll } from '../tools/provide.js';
import { compile, prepare, toolsToBuild } from './compile.js';
import { buildDistribution } from './distribution.js';

/**
 * @import { Step } from '../support/schedule.js'
 * @import { Tool } from '../tools/provide.js'
 * @typedef {Step & { tools?: Tool[], needs?: Job[] }} Job A step, with the tools that it uses.
 */

/** For a step that only computes, and so gives way to the tests that have deadlines. */
export const COMPUTING = { lane: 'computing', niceness: 10 };

/** @type {Job} */
export const PACKAGES = { name: 'npm packages', run: providePackages };

/** @type {Job} */
export const DISTRIBUTION = {
  name: 'dist/',
  tools: toolsToBuild('wasm'),
  needs: [PACKAGES],
  run: buildDistribution,
};

/** @type {Job} */
export const SANITIZED_BUILD = {
  name: 'build/sanitize',
  tools: toolsToBuild('sanitize'),
  niceness: COMPUTING.niceness,
  run: async () => compile(await prepare('sanitize')),
};

/**
 * Adds one step that installs all missing tools. Only the jobs that lack a tool wait for it.
 * @param {Job[]} jobs
 * @returns {Step[]}
 */
export function withTools(jobs) {
  /** @type {Set<Tool>} */
  const missing = new Set();
  /** @type {Step} */
  const installation = { name: 'tools', run: () => installTogether([...missing]) };
  /** @type {Map<Job, Step>} */
  const steps = new Map();

  /**
   * @param {Job} job
   * @returns {Step}
   */
  function stepOf(job) {
    const { tools = [], needs = [] } = job;
    const lacking = tools.filter(isMissing);
    for (const tool of lacking) missing.add(tool);
    const step = steps.get(job) ?? {
      ...job,
      needs: [...(lacking.length > 0 ? [installation] : []), ...needs.map(stepOf)],
      // Whatever apt could not give is now fetched another way, or named.
      run: () => provideAll(tools.filter(({ isOptional }) => !isOptional)).then(job.run),
    };
    steps.set(job, step);
    return step;
  }

  return jobs.map(stepOf);
}
