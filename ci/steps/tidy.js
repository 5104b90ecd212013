import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { runEveryStep } from '../support/failure.js';
import { ROOT } from '../support/paths.js';
import { run } from '../support/programs.js';
import { CLANG_TIDY } from '../tools/catalogue.js';
import { provide } from '../tools/provide.js';
import { compile, prepare } from './compile.js';
import { cFiles } from './sources.js';

/** Runs clang-tidy with the flags of the sanitised build, where assertions are on. */
export async function tidy() {
  const program = await provide(CLANG_TIDY);
  const project = await prepare('sanitize');
  // Compiling writes the generated headers that the sources include.
  await compile(project);
  const waiting = cFiles().filter((file) => file.endsWith('.c'));
  // The workers draw from one iterator, so each file is taken once.
  const checks = waiting
    .map((file) => () => {
      const parameters = ['--quiet', '-p', project.folder, join(ROOT, file)];
      return run(program, parameters, { name: `clang-tidy on ${file}`, quiet: true });
    })
    .values();
  const workers = Array.from({ length: availableParallelism() }, () => runEveryStep(checks));
  await Promise.allSettled(workers);
  await runEveryStep(workers.map((worker) => () => worker));
}
