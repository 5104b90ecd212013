/** The time of one game, in milliseconds. It is all that the engine is told of the time. */
export class Stopwatch {
  #uptime;
  #reading;
  /** @type {number | null} The uptime of that reading, or null while it stands. */
  #since = null;

  /**
   * @param {import('./uptime.js').Uptime} uptime
   * @param {number} reading
   */
  constructor(uptime, reading) {
    this.#uptime = uptime;
    this.#reading = reading;
  }

  get reading() {
    return this.#reading + (this.#since === null ? 0 : this.#uptime.now() - this.#since);
  }

  set reading(reading) {
    this.#reading = reading;
    if (this.#since !== null) this.#since = this.#uptime.now();
  }

  get isRunning() {
    return this.#since !== null;
  }

  set isRunning(isRunning) {
    if (isRunning === this.isRunning) return;
    this.#reading = this.reading;
    this.#since = isRunning ? this.#uptime.now() : null;
  }
}
