import { drawPiece } from '../board/pieces.js';
import { actionNamed, namesOf } from '../input/actions.js';
import { html, setText } from '../support/dom.js';
import { actionButton } from './action-button.js';
import { drawIcon } from './icons.js';

/** @import { Button, Scene } from '../modes/types.js' */

const MOST_BUTTONS = 6;

/** The mode's buttons, or those of a question that waits, and Commands. None takes the focus. */
export class ButtonBar {
  #app;
  #question = html('p');
  #row = html('div', { class: 'buttons' });
  /** @type {Map<string, HTMLElement>} By action and label. */
  #shown = new Map();
  /** @type {Button[]} */
  #wanted = [];

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    this.element = html('div', { class: 'bar', role: 'group' }, this.#question, this.#row);
    this.commands = this.#button('commands', app.text('action.commands'));
  }

  /** @param {Scene} scene */
  render({ prompt, buttons, offered, view }) {
    const { text, controller } = this.#app;
    setText(this.#question, prompt?.text ?? '');
    this.element.className = prompt ? `bar prompt ${prompt.kind}` : 'bar';
    this.element.ariaLabel = prompt?.text ?? text('group.main');
    this.element.dataset.color = view.turn;
    this.#wanted = (prompt?.buttons ?? buttons).filter(
      (each) => prompt || controller.offers(namesOf(each)[0], offered),
    );
    this.fit();
  }

  /** Leaves room for the buttons that other panels are showing. */
  fit() {
    const { text, screen } = this.#app;
    const others = [...screen.element.querySelectorAll('button')].filter(
      (other) => !this.#row.contains(other) && !other.closest('.play [hidden]'),
    );
    const isAsking = this.element.classList.contains('prompt');
    const wanted = this.#wanted.slice(isAsking ? 0 : others.length - MOST_BUTTONS).map((each) => {
      const [id, message] = namesOf(each);
      return { id, label: text(message), key: `${id} ${message}` };
    });
    for (const [key, element] of this.#shown) {
      if (wanted.some((each) => each.key === key)) continue;
      if (element === document.activeElement) screen.board.focus();
      element.remove();
      this.#shown.delete(key);
    }
    // Only the new ones are put in, since moving one would drop its focus.
    for (const [index, { id, label, key }] of wanted.entries()) {
      const element = this.#shown.get(key) ?? this.#button(id, label);
      this.#shown.set(key, element);
      const present = this.#row.children.item(index);
      if (present !== element) this.#row.insertBefore(element, present);
    }
  }

  /**
   * @param {string} id
   * @param {string} label
   */
  #button(id, label) {
    const app = this.#app;
    const action = actionNamed(id);
    const element = actionButton(app.text, action, () => app.controller.perform(action), label);
    const piece = action.command?.piece;
    if (piece) element.prepend(drawPiece('white', piece), drawPiece('black', piece));
    else element.prepend(drawIcon(id));
    return element;
  }
}
