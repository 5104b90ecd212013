import { cpus } from 'node:os';
import { basename } from 'node:path';
import { buildDistribution } from './steps/distribution.js';
import { filesIn } from './steps/sources.js';
import { chosenFrom } from './support/choose.js';
import { runEveryStep, runScript } from './support/failure.js';
import { run } from './support/programs.js';

const SUFFIX = '.bench.js';

await runScript(async () => {
  const topics = filesIn('tests/bench', /\.bench\.js$/).map((file) => basename(file, SUFFIX));
  const chosen = chosenFrom('topic', topics);
  await buildDistribution();
  console.log(`\nNode ${process.versions.node} on ${cpus()[0]?.model ?? process.arch}`);
  // A process for each topic, so that none inherits the heap or the warm code of another.
  await runEveryStep(
    chosen.map((topic) => () => {
      const parameters = ['--expose-gc', `tests/bench/${topic}${SUFFIX}`];
      return run(process.execPath, parameters, { name: `The ${topic} benchmark` });
    }),
  );
});
