import { availableParallelism } from 'node:os';
import { runEveryStep } from './failure.js';

/**
 * Runs every step, as many at a time as there are processors.
 * @param {(() => Promise<unknown>)[]} steps
 */
export async function runSideBySide(steps) {
  // The workers draw from one iterator, so each step is taken once.
  const waiting = steps.values();
  const workers = Array.from({ length: availableParallelism() }, () => runEveryStep(waiting));
  await Promise.allSettled(workers);
  await runEveryStep(workers.map((worker) => () => worker));
}
