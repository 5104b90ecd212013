import { html } from '../support/dom.js';

// Orca can reverse two nodes added close together. The wait also lets a focus change speak first.
export const MERGE_MILLISECONDS = 100;
export const QUIET_MILLISECONDS = 7000;

/** The one live region, and the queue that feeds it. */
export class Announcer {
  element = html('div', { role: 'log', 'aria-live': 'polite', class: 'unseen' });
  /** @type {string[]} */
  #waiting = [];
  #padded = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} For the next message, or else the emptying. */
  #timer;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** @param {string} message */
  announce(message) {
    if (this.#waiting.push(message) > 1) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#flush(), MERGE_MILLISECONDS);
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
    // All or none: if one line goes as another comes, Chromium has NVDA read those between again.
    this.#timer = setTimeout(() => this.element.replaceChildren(), QUIET_MILLISECONDS);
  }
}
