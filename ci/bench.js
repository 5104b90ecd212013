import { cpus } from 'node:os';
import { basename } from 'node:path';
import { buildDistribution } from './steps/distribution.js';
import { filesIn } from './steps/sources.js';
import { chosenByName } from './support/choose.js';
import { runEveryStep, runScript } from './support/failure.js';
import { run } from './support/programs.js';

await runScript(async () => {
  const files = filesIn('tests/bench', /\.bench\.js$/);
  const topics = files.map((file) => ({ name: basename(file, '.bench.js'), file }));
  const steps = chosenByName('topic', topics).map(({ name, file }) => {
    // A process for each topic, so that none inherits the heap or the warm code of another.
    return () => run(process.execPath, ['--expose-gc', file], { name: `The ${name} benchmark` });
  });
  await buildDistribution();
  console.log(`\nNode ${process.versions.node} on ${cpus()[0]?.model ?? process.arch}`);
  await runEveryStep(steps);
});
