/** Milliseconds that pass only while it runs. Setting the computer's clock does not move it. */
export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  get isRunning() {
    return this.#since !== null;
  }

  now() {
    return this.#banked + (this.#since === null ? 0 : Math.floor(performance.now() - this.#since));
  }

  start() {
    this.#since ??= performance.now();
  }

  stop() {
    this.#banked = this.now();
    this.#since = null;
  }
}
