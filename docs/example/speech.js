// The site's own speech: one live region, and a history to go back through.

const MERGE_MILLISECONDS = 100;
const QUIET_MILLISECONDS = 7000;

export class SpeechBuffer {
  #region;
  #history;
  #waiting = [];
  #position = 0;
  #isPadded = false;
  #emptying;

  constructor(region, history) {
    this.#region = region;
    this.#history = history;
  }

  speak(text, { transient = false, locale = 'en' } = {}) {
    if (!transient) {
      this.#history.append(line('li', text, locale));
      this.#position = this.#history.children.length - 1;
    }
    // A screen reader can lose or reverse messages that come together, so they become one.
    if (this.#waiting.push(text) === 1) setTimeout(() => this.#flush(locale), MERGE_MILLISECONDS);
  }

  /** Says an older message for -1, and a newer one for 1. */
  step(direction) {
    const { children } = this.#history;
    if (children[this.#position + direction]) this.#position += direction;
    const item = children[this.#position];
    if (item) this.speak(item.textContent, { transient: true, locale: item.lang });
  }

  #flush(locale) {
    // It also drops a message that equals the last one.
    this.#isPadded = !this.#isPadded;
    const text = this.#waiting.splice(0).join(' ') + (this.#isPadded ? '\u00a0' : '');
    this.#region.append(line('div', text, locale));
    // All or none: if one line goes as another comes, NVDA reads those between them again.
    clearTimeout(this.#emptying);
    this.#emptying = setTimeout(() => this.#region.replaceChildren(), QUIET_MILLISECONDS);
  }
}

const line = (tag, textContent, lang) =>
  Object.assign(document.createElement(tag), { textContent, lang });
