import { setTimeout as sleep } from 'node:timers/promises';

/** So the work gets at most a quarter of the time. */
const REST_FACTOR = 3;

/** Does costly work one piece at a time, with a rest after each in which other tables play. */
export class Pacer {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @template Result
   * @param {() => Promise<Result>} work Only what it does before it first waits is paced.
   * @returns {Promise<Result>}
   */
  run(work) {
    return new Promise((resolve) => {
      this.#queue = this.#queue.then(() => {
        const start = performance.now();
        resolve((async () => work())());
        return sleep(REST_FACTOR * (performance.now() - start));
      });
    });
  }
}
