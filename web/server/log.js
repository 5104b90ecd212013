// What an operator is told, on standard error: a line for each event, with its time.

/** So that a flood of refusals is no flood of lines. */
const QUIET_MILLISECONDS = 60_000;

/** @param {string} text */
export function log(text) {
  console.error(`${new Date().toISOString()} ${text}`);
}

/**
 * Logs a fault of ours.
 * @param {unknown} error
 * @param {string} [table]
 */
export function logUnexpected(error, table) {
  const cause = /** @type {Error} */ (error)?.stack ?? error;
  log(`Unexpected error${table ? ` at table ${table}` : ''}: ${cause}`);
}

/** Tells of each limit when it is reached, and then once a minute for as long as that goes on. */
export class LimitLog {
  #limits;
  /** @type {Map<string, { times: number, latest: string }>} Since the limit's last line. */
  #untold = new Map();

  /** @param {import('./tables/limits.js').Limits} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /**
   * @param {keyof import('./tables/limits.js').Limits} name
   * @param {string} [table]
   */
  reached(name, table) {
    const latest = table ? ` at table ${table}` : '';
    const untold = this.#untold.get(name);
    if (untold) return void Object.assign(untold, { times: untold.times + 1, latest });
    log(`Limit ${name}=${this.#limits[name]} reached${latest}.`);
    this.#keepQuiet(name);
  }

  /** @param {string} name */
  #keepQuiet(name) {
    const untold = { times: 0, latest: '' };
    this.#untold.set(name, untold);
    setTimeout(() => {
      if (untold.times === 0) {
        this.#untold.delete(name);
        return log(`Limit ${name} has not been reached for a minute.`);
      }
      log(`Limit ${name} reached again${untold.latest}. Times in a minute: ${untold.times}.`);
      this.#keepQuiet(name);
    }, QUIET_MILLISECONDS).unref();
  }
}
