import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { compile, prepare } from './steps/compile.js';
import { buildDistribution } from './steps/distribution.js';
import { fuzzBriefly } from './steps/fuzz.js';
import { filesIn } from './steps/sources.js';
import { chosenFrom } from './support/choose.js';
import { Failure, runEveryStep, runScript } from './support/failure.js';
import { run } from './support/programs.js';
import { findFuzzingClang } from './tools/clang.js';
import { CHROMIUM, DESKTOP, FIREFOX, ORCA, PGN_EXTRACT, WEBKIT_DRIVER } from './tools/catalogue.js';
import { provide, provideAll } from './tools/provide.js';
import { provideSqlite } from './tools/sqlite.js';

const IS_LINUX = process.platform === 'linux';
/** These can share the machine. Each of the others has it to itself. */
const SHARING_SUITES = ['module', 'server', 'setup', 'browser'];
const NODE_SUITES = [...SHARING_SUITES, 'cross-browser', 'screen-reader'];

async function runNativeSuite() {
  const project = await prepare('sanitize');
  await compile(project);
  const ctest = join(dirname(project.cmake), 'ctest');
  const flags = ['--output-on-failure', '--no-tests=error', `-j${availableParallelism()}`];
  await run(ctest, flags, { folder: project.folder });
}

async function runFuzzSuite() {
  if (IS_LINUX || process.env.CI || findFuzzingClang()) await fuzzBriefly();
  else console.log('Skipped: The fuzz suite needs a Clang with libFuzzer on PATH.');
}

/** @param {string} suite */
function testFiles(suite) {
  const files = filesIn(join('tests', suite), /\.test\.js$/);
  if (files.length === 0) throw new Failure(`tests/${suite} has no tests.`);
  return files;
}

/**
 * @param {string[]} suites
 * @param {string[]} [flags] For Node's test runner.
 */
async function runNodeTests(suites, flags = []) {
  const parameters = ['--test', '--test-reporter=spec', ...flags, ...suites.flatMap(testFiles)];
  await run(process.execPath, parameters, { name: `Testing ${suites.join(', ')}` });
}

/** @param {string[]} suites */
async function runSharingSuites(suites) {
  // The UCI tests drive the native program beside the command.
  if (suites.includes('server')) await compile(await prepare('sanitize'));
  if (suites.includes('server')) await provideSqlite();
  if (suites.includes('module') && IS_LINUX) await provide(PGN_EXTRACT);
  if (suites.includes('browser')) await provide(CHROMIUM);
  await runNodeTests(suites);
}

async function runCrossBrowserSuite() {
  await provideAll([CHROMIUM, FIREFOX, ...(IS_LINUX ? [...DESKTOP, WEBKIT_DRIVER] : [])]);
  await runNodeTests(['cross-browser']);
}

async function runScreenReaderSuite() {
  if (!IS_LINUX) {
    const reason = 'The screen-reader suite needs Orca, which runs only on Linux.';
    if (process.env.CI) throw new Failure(reason);
    console.log(`Skipped: ${reason}`);
    return;
  }
  await provideAll([CHROMIUM, ...DESKTOP, ORCA]);
  // Orca allows one instance per user.
  await runNodeTests(['screen-reader'], ['--test-concurrency=1']);
}

/** @param {string[]} suites */
async function runNodeSuites(suites) {
  await buildDistribution();
  const sharing = suites.filter((suite) => SHARING_SUITES.includes(suite));
  await runEveryStep([
    ...(sharing.length > 0 ? [() => runSharingSuites(sharing)] : []),
    ...(suites.includes('cross-browser') ? [runCrossBrowserSuite] : []),
    ...(suites.includes('screen-reader') ? [runScreenReaderSuite] : []),
  ]);
}

await runScript(async () => {
  const all = ['engine', 'fuzz', ...NODE_SUITES];
  const suites = chosenFrom('suite', all);
  const nodeSuites = suites.filter((suite) => NODE_SUITES.includes(suite));
  await runEveryStep([
    ...(suites.includes('engine') ? [runNativeSuite] : []),
    ...(suites.includes('fuzz') ? [runFuzzSuite] : []),
    ...(nodeSuites.length > 0 ? [() => runNodeSuites(nodeSuites)] : []),
  ]);
});
