import { html } from '../support/dom.js';

/** @typedef {'previous' | 'next' | 'oldest' | 'newest'} Step */

const KEPT_MESSAGES = 1000;

/** What has been said, as plain text that is not live, with a place for stepping through it. */
export class MessageLog {
  // WebKit takes a list with no markers for a mere group, unless it has the role.
  #list = html('ol', { role: 'list' });
  /** Past the end after a new message, so that one step back repeats what was just missed. */
  #place = 0;

  /**
   * @param {import('../support/text.js').Text} text
   * @param {AbortSignal} signal
   */
  constructor(text, signal) {
    window.addEventListener('resize', () => this.revealNewest(), { signal });
    this.element = html(
      'section',
      { class: 'messages', tabindex: 0, role: 'group', 'aria-label': text('messages') },
      this.#list,
    );
  }

  /** @param {string} message */
  add(message) {
    this.#list.append(html('li', {}, message));
    if (this.#list.childElementCount > KEPT_MESSAGES) this.#list.firstElementChild?.remove();
    this.#place = this.#list.childElementCount;
    this.revealNewest();
  }

  revealNewest() {
    this.#reveal(this.#list.childElementCount - 1);
  }

  /** @param {Step} step */
  step(step) {
    const last = this.#list.childElementCount - 1;
    const places = { previous: this.#place - 1, next: this.#place + 1, oldest: 0, newest: last };
    this.#place = Math.max(0, Math.min(last, places[step]));
    const message = this.#reveal(this.#place)?.textContent;
    return { message, atEdge: this.#place !== places[step] };
  }

  /** @param {number} index */
  #reveal(index) {
    const item = /** @type {HTMLElement | null} */ (this.#list.children.item(index));
    if (!item) return null;
    this.#list.querySelector('.current')?.removeAttribute('class');
    item.classList.add('current');
    this.#showOnce(item);
    // The log asks for room to show this message whole.
    const ask = () => this.element.style.setProperty('--needed', `${item.offsetHeight}px`);
    ask();
    if (item.classList.toggle('long', item.offsetHeight > this.element.clientHeight)) ask();
    // Not scrollIntoView, which would also scroll the page away from the board.
    const spare = Math.max(0, this.element.clientHeight - item.offsetHeight);
    const offset = item.getBoundingClientRect().top - this.element.getBoundingClientRect().top;
    this.element.scrollTop += offset - spare;
    return item;
  }

  /**
   * A card beside the log shows some of what is said. The eye gets the fuller of the two.
   * @param {HTMLElement} item
   */
  #showOnce(item) {
    const message = item.textContent ?? '';
    let isRepeat = false;
    for (const other of this.element.parentElement?.querySelectorAll('.said') ?? []) {
      const words = other.textContent ?? '';
      isRepeat ||= words.includes(message);
      other.classList.toggle('unseen', words !== message && message.includes(words));
    }
    item.classList.toggle('unseen', isRepeat);
  }
}
