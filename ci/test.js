import { dirname, join } from 'node:path';
import { compile, prepare } from './steps/compile.js';
import { buildDistribution } from './steps/distribution.js';
import { filesIn } from './steps/sources.js';
import { chosenFrom } from './support/choose.js';
import { Failure, runEveryStep, runScript } from './support/failure.js';
import { run } from './support/programs.js';
import { CHROMIUM } from './tools/catalogue.js';
import { provide } from './tools/provide.js';

const NATIVE_SUITE = 'engine';
const NODE_SUITES = ['module', 'server', 'setup', 'browser'];

async function runNativeSuite() {
  const project = await prepare('sanitize');
  await compile(project);
  const ctest = join(dirname(project.cmake), 'ctest');
  await run(ctest, ['--output-on-failure', '--no-tests=error'], { folder: project.folder });
}

/** @param {string} suite */
function testFiles(suite) {
  const files = filesIn(join('tests', suite), /\.test\.js$/);
  if (files.length === 0) throw new Failure(`tests/${suite} has no tests.`);
  return files;
}

/** @param {string[]} suites */
async function runNodeSuites(suites) {
  await buildDistribution();
  // The UCI tests drive the native program beside the command.
  if (suites.includes('server')) await compile(await prepare('sanitize'));
  if (suites.includes('browser')) await provide(CHROMIUM);
  const parameters = ['--test', '--test-reporter=spec', ...suites.flatMap(testFiles)];
  await run(process.execPath, parameters, { name: "Node's test runner" });
}

await runScript(async () => {
  const suites = chosenFrom('suite', [NATIVE_SUITE, ...NODE_SUITES]);
  const nodeSuites = suites.filter((suite) => suite !== NATIVE_SUITE);
  await runEveryStep([
    ...(suites.includes(NATIVE_SUITE) ? [runNativeSuite] : []),
    ...(nodeSuites.length > 0 ? [() => runNodeSuites(nodeSuites)] : []),
  ]);
});
