/** A token bucket: so much at once, which comes back at a steady rate. */
export class Allowance {
  #most;
  #perMillisecond;
  #left;
  #time = performance.now();

  /**
   * @param {number} most
   * @param {number} seconds How long it takes for all of it to come back.
   */
  constructor(most, seconds) {
    this.#most = this.#left = most;
    this.#perMillisecond = most / (1000 * seconds);
  }

  get isFull() {
    return this.#refill() === this.#most;
  }

  /** @returns {boolean} False if there is not that much, and then none is taken. */
  take(amount = 1) {
    if (this.#refill() < amount) return false;
    this.#left -= amount;
    return true;
  }

  #refill() {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + (now - this.#time) * this.#perMillisecond);
    this.#time = now;
    return this.#left;
  }
}
