import { button, html, setText, uniqueId } from '../support/dom.js';

/**
 * @typedef {object} State
 * @property {string} link
 * @property {string} status
 * @property {string | null} rematch The label of its button, if there is to be one.
 */

/** The card beside the board at an online table: its link, who is there, and the rematch. */
export class TablePanel {
  #status = html('p');
  #link = html('input', { id: uniqueId(), type: 'text', readonly: true, dir: 'ltr' });
  #rematch;
  #copy;
  #screen;

  /**
   * @param {import('../app.js').App} app
   * @param {() => void} onRematch
   */
  constructor({ text, narrator, screen }, onRematch) {
    this.#screen = screen;
    this.#rematch = button('', onRematch, { class: 'primary' });
    this.#copy = button(text('online.copy'), async () => {
      try {
        // Over plain http there is no clipboard at all.
        await navigator.clipboard.writeText(this.#link.value);
        narrator.say({ text: text('online.copied') });
      } catch {
        this.#link.focus();
        this.#link.select();
        narrator.say({ text: text('online.copyByHand') });
      }
    });
    const heading = html('h2', { id: uniqueId() }, text('online.table'));
    this.element = html(
      'div',
      { class: 'card online', role: 'group', 'aria-labelledby': heading.id },
      heading,
      this.#status,
      html('label', { for: this.#link.id, class: 'unseen' }, text('online.link')),
      html('div', { class: 'buttons' }, this.#link, this.#copy, this.#rematch),
    );
    screen.addPanel(this.element);
  }

  /** @param {State} state */
  render({ link, status, rematch }) {
    setText(this.#status, status);
    if (this.#link.value !== link) this.#link.value = link;
    if (!rematch && document.activeElement === this.#rematch) this.#screen.board.focus();
    this.#rematch.hidden = !rematch;
    if (rematch) setText(this.#rematch, rematch);
    this.#screen.bar.fit();
  }

  remove() {
    if (this.element.contains(document.activeElement)) this.#screen.board.focus();
    this.element.remove();
    this.#screen.bar.fit();
  }

  focusCopy() {
    this.#copy.focus();
  }
}
