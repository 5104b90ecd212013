const TICK_MILLISECONDS = 50;
/** If the event loop has not come round for this long, nobody could be heard. */
const PAUSE_MILLISECONDS = 150;
const LONG_PAUSE_MILLISECONDS = 1000;

/**
 * The server's only clock for games: milliseconds in which it could hear its players. It goes on from
 * where the last run ended, and stands while the process is stopped or its thread is held. Setting the
 * computer's clock does not move it.
 */
export class Uptime {
  #latest;
  #atTick;
  #tickTime = performance.now();
  #ticker;

  /**
   * @param {number} start
   * @param {(milliseconds: number) => void} onLongPause Called when one is over.
   */
  constructor(start, onLongPause) {
    this.#latest = this.#atTick = start;
    this.#ticker = setInterval(() => {
      const time = performance.now();
      const gap = time - this.#tickTime;
      this.#atTick = this.#read(time);
      this.#tickTime = time;
      if (gap >= LONG_PAUSE_MILLISECONDS) onLongPause(gap);
    }, TICK_MILLISECONDS);
  }

  now() {
    return Math.floor(this.#read(performance.now()));
  }

  stop() {
    clearInterval(this.#ticker);
  }

  /** @param {number} time */
  #read(time) {
    const gap = time - this.#tickTime;
    if (gap <= PAUSE_MILLISECONDS) this.#latest = this.#atTick + gap;
    return this.#latest;
  }
}
