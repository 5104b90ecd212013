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
import { COMPUTING, DISTRIBUTION, SANITIZED_BUILD } from './preparations.js';
import { filesIn } from './sources.js';

/** @import { Job } from './preparations.js' */

const IS_LINUX = process.platform === 'linux';
const CAN_FUZZ = IS_LINUX || process.env.CI || findFuzzingClang();
const CORES = availableParallelism();
const BROWSER = [CHROMIUM, HEADLESS_SHELL];

async function runNativeTests() {
  const project = await prepare('sanitize');
  const ctest = join(dirname(project.cmake), 'ctest');
  const flags = ['--output-on-failure', '--no-tests=error', `-j${CORES}`];
  await run(ctest, flags, { folder: project.folder });
}

/**
 * @param {string} name Its folder under tests/.
 * @param {Partial<Job> & { filesAtOnce?: number, pattern?: RegExp }} [options]
 * @returns {Job}
 */
function nodeSuite(name, options = {}) {
  const { needs = [], filesAtOnce = CORES, pattern = /\.test\.js$/, ...rest } = options;
  return {
    name,
    lane: 'waiting',
    needs: [DISTRIBUTION, ...needs],
    run() {
      const files = filesIn(join('tests', name), pattern);
      if (files.length === 0) throw new Failure(`tests/${name} has no tests.`);
      const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${filesAtOnce}`];
      return run(process.execPath, [...flags, ...files], { name: `Testing ${name}` });
    },
    ...rest,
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

/** @type {Job[]} */
export const SUITES = [
  { name: 'engine', ...COMPUTING, needs: [SANITIZED_BUILD], run: runNativeTests },
  CAN_FUZZ
    ? { name: 'fuzz', ...COMPUTING, tools: toolsToBuild('fuzz'), run: fuzzBriefly }
    : skipped('fuzz', 'a Clang with libFuzzer on PATH'),
  nodeSuite('module', { ...COMPUTING, tools: IS_LINUX ? [PGN_EXTRACT] : [] }),
  nodeSuite('modes', COMPUTING),
  // The UCI tests drive the native program beside the command.
  nodeSuite('server', { needs: [SANITIZED_BUILD] }),
  nodeSuite('setup'),
  nodeSuite('package', { tools: [GIT, ...BROWSER] }),
  // A page spends half of its time waiting for the announcer.
  nodeSuite('browser', { lane: 'pages', tools: BROWSER, filesAtOnce: CORES + 1 }),
  nodeSuite('cross-browser', {
    tools: [...BROWSER, FIREFOX, ...(IS_LINUX ? [...DESKTOP, WEBKIT_DRIVER] : [])],
  }),
  IS_LINUX
    ? nodeSuite('browser-tells', { tools: [CHROMIUM, FIREFOX, ...DESKTOP, ORCA] })
    : skipped('browser-tells', 'AT-SPI, which only Linux has'),
  IS_LINUX
    ? nodeSuite('screen-reader', {
        // Orca reorders or drops speech when it is starved of a core.
        isLast: true,
        pattern: /together\.js$/,
        tools: [CHROMIUM, ...DESKTOP, ORCA],
      })
    : skipped('screen-reader', 'Orca, which runs only on Linux'),
];
