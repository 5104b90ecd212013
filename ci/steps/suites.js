import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Failure } from '../support/failure.js';
import { run } from '../support/programs.js';
import {
  CHROMIUM,
  DESKTOP,
  FIREFOX,
  GIT,
  HEADLESS_SHELL,
  ORCA,
  PGN_EXTRACT,
  WEBKIT_DRIVER,
} from '../tools/catalogue.js';
import { findFuzzingClang } from '../tools/clang.js';
import { prepare, toolsToBuild } from './compile.js';
import { fuzzBriefly } from './fuzz.js';
import { DISTRIBUTION, NICENESS, SANITIZED_BUILD } from './preparations.js';
import { withSecondTry } from './second-try.js';
import { filesIn } from './sources.js';

/** @import { Job } from './preparations.js' */

const IS_LINUX = process.platform === 'linux';
const CAN_FUZZ = IS_LINUX || process.env.CI || findFuzzingClang();
const ON_DESKTOP = { lane: 'desktop', niceness: 0 };

async function runNativeTests() {
  const project = await prepare('sanitize');
  const ctest = join(dirname(project.cmake), 'ctest');
  const flags = ['--output-on-failure', '--no-tests=error', `-j${availableParallelism()}`];
  await run(ctest, flags, { folder: project.folder });
}

/** @param {string} name */
function testFiles(name) {
  const files = filesIn(join('tests', name), /\.test\.js$/);
  if (files.length === 0) throw new Failure(`tests/${name} has no tests.`);
  return files;
}

/**
 * @param {string} name Its folder under tests/.
 * @param {Partial<Job> & { filesAtOnce?: number }} [options]
 * @returns {Job}
 */
function nodeSuite(name, { needs = [], filesAtOnce, ...options } = {}) {
  return {
    name,
    lane: 'node',
    niceness: NICENESS.tests,
    needs: [DISTRIBUTION, ...needs],
    run() {
      const files = testFiles(name);
      const flags = ['--test', '--test-reporter=spec'];
      if (filesAtOnce) flags.push(`--test-concurrency=${filesAtOnce}`);
      return run(process.execPath, [...flags, ...files], { name: `Testing ${name}` });
    },
    ...options,
  };
}

/**
 * A suite that this system cannot run.
 * @param {string} name
 * @param {string} need
 * @returns {Job}
 */
function skipped(name, need) {
  const reason = `The ${name} suite needs ${need}.`;
  return {
    name,
    async run() {
      if (process.env.CI) throw new Failure(reason);
      console.log(`Skipped: ${reason}`);
    },
  };
}

const hearing = withSecondTry('screen-reader', () => testFiles('screen-reader'));

/** @type {Job} Must go with the screen-reader suite, whose verdict it completes. */
export const SECOND_HEARING = { name: 'screen-reader, alone', isLast: true, run: hearing.second };

/** @type {Job[]} */
export const SUITES = [
  {
    name: 'engine',
    lane: 'computing',
    niceness: NICENESS.computing,
    needs: [SANITIZED_BUILD],
    run: runNativeTests,
  },
  CAN_FUZZ
    ? {
        name: 'fuzz',
        lane: 'computing',
        niceness: NICENESS.computing,
        tools: toolsToBuild('fuzz'),
        run: fuzzBriefly,
      }
    : skipped('fuzz', 'a Clang with libFuzzer on PATH'),
  nodeSuite('module', {
    lane: 'computing',
    niceness: NICENESS.computing,
    tools: IS_LINUX ? [PGN_EXTRACT] : [],
    filesAtOnce: availableParallelism(),
  }),
  // The UCI tests drive the native program beside the command.
  nodeSuite('server', { lane: 'browser', needs: [SANITIZED_BUILD] }),
  nodeSuite('setup'),
  nodeSuite('package', { tools: [GIT, CHROMIUM, HEADLESS_SHELL] }),
  nodeSuite('browser', {
    lane: 'browser',
    tools: [CHROMIUM, HEADLESS_SHELL],
    filesAtOnce: Math.max(2, availableParallelism() - 1),
  }),
  nodeSuite('cross-browser', {
    ...ON_DESKTOP,
    tools: [CHROMIUM, HEADLESS_SHELL, FIREFOX, ...(IS_LINUX ? [...DESKTOP, WEBKIT_DRIVER] : [])],
  }),
  IS_LINUX
    ? // Orca allows one instance per user.
      nodeSuite('screen-reader', {
        ...ON_DESKTOP,
        tools: [CHROMIUM, ...DESKTOP, ORCA],
        run: hearing.first,
      })
    : skipped('screen-reader', 'Orca, which runs only on Linux'),
];
