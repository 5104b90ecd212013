import { html } from '../support/dom.js';

// Orca can reverse two nodes added close together. The wait also lets a focus change speak first.
export const MERGE_MILLISECONDS = 100;
const KEEP_MILLISECONDS = 7000;

/** The one live region, and the queue that feeds it. */
export class Announcer {
  element = html('div', { role: 'log', 'aria-live': 'polite', class: 'unseen' });
  /** @type {string[]} */
  #waiting = [];
  #padded = false;
  /** @type {Set<ReturnType<typeof setTimeout>>} */
  #timers = new Set();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener('abort', () => this.#timers.forEach((timer) => clearTimeout(timer)));
  }

  /** @param {string} message */
  announce(message) {
    this.#waiting.push(message);
    if (this.#waiting.length === 1) this.#after(MERGE_MILLISECONDS, () => this.#flush());
  }

  /** @param {string} sentence */
  isWaiting(sentence) {
    return this.#waiting.some((message) => message.includes(sentence));
  }

  #flush() {
    // Orca drops a message equal to the one before, so every other one ends in a no-break space.
    this.#padded = !this.#padded;
    // A new block each time: for a span, Chromium has the whole region read again.
    const line = html('div', {}, this.#waiting.join(' ') + (this.#padded ? '\u00a0' : ''));
    this.#waiting = [];
    this.element.append(line);
    this.#after(KEEP_MILLISECONDS, () => line.remove());
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} callback
   */
  #after(milliseconds, callback) {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      callback();
    }, milliseconds);
    this.#timers.add(timer);
  }
}
