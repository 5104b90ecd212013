import { RANKS } from '../board/geometry.js';
import { actionNamed } from '../input/actions.js';
import { keyName } from '../input/key-names.js';
import { button, html, setText, uniqueId } from '../support/dom.js';

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };
const WAYS_BACK = ['Escape', ...actionNamed('diagram').keys];

/** The board as eight lines of plain text, each of which fits the smallest braille display. */
export class Diagram {
  #lines = RANKS.map(() => html('div', { tabindex: -1 }));
  /** @type {(() => string[]) | null} */
  #read = null;
  #onToggle;

  /**
   * @param {import('../support/text.js').Text} text
   * @param {import('../support/preferences.js').Preferences} preferences
   * @param {() => void} focusBoard
   * @param {() => void} onToggle
   */
  constructor(text, preferences, focusBoard, onToggle) {
    this.#onToggle = onToggle;
    const leave = () => {
      focusBoard();
      this.#show(preferences.get('braille'));
    };
    const heading = html('h2', { id: uniqueId() }, text('diagram'));
    this.element = html(
      'div',
      { class: 'card diagram' },
      heading,
      html('div', { class: 'lines', translate: 'no' }, ...this.#lines),
      button(text('diagram.back'), leave),
    );
    this.element.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.altKey || event.metaKey) return;
      const key = keyName(event);
      const step = STEPS[key];
      const index = this.#lines.findIndex((line) => line === event.target);
      if (WAYS_BACK.includes(key)) leave();
      else if (step && index >= 0) this.#lines[index + step]?.focus();
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
    preferences.follow(['braille'], () => {
      // Another tab can end braille mode while the lines are being read.
      if (!this.element.contains(document.activeElement)) this.#show(preferences.get('braille'));
    });
  }

  /** Outside braille mode the lines are shown only for as long as they are visited. */
  focus() {
    this.#show(true);
    this.#lines[0].focus();
  }

  /** @param {() => string[]} read Called only while the lines are shown. */
  render(read) {
    this.#read = read;
    this.#show(!this.element.hidden);
  }

  /** @param {boolean} shown */
  #show(shown) {
    const isChange = this.element.hidden === shown;
    this.element.hidden = !shown;
    if (isChange && this.#read) this.#onToggle();
    if (shown) this.#read?.().forEach((line, index) => setText(this.#lines[index], line));
  }
}
