import { drawPiece } from '../board/pieces.js';
import { actionNamed, actionsIn } from '../input/actions.js';
import { html, setText, uniqueId } from '../support/dom.js';

/** @import { Prompt, Scene } from '../modes/types.js' */

/** @type {Prompt['buttons']} */
const PROMOTIONS = actionsIn('promotion').map(({ id }) => [id, `piece.${id}`]);

/** The bars beside the board: the mode's own, a promotion and a request. None takes the focus. */
export class Prompts {
  #text;
  #actionButton;
  #rescueFocus;
  #bars = Array.from({ length: 3 }, () => {
    const question = html('p', { id: uniqueId() });
    const buttons = html('div', { class: 'buttons' });
    const attributes = { role: 'group', 'aria-labelledby': question.id, hidden: true };
    return { element: html('div', attributes, question, buttons), question, buttons, drawn: '' };
  });
  elements = this.#bars.map(({ element }) => element);

  /**
   * @param {import('../support/text.js').Text} text
   * @param {import('./action-buttons.js').ActionButton} actionButton
   * @param {() => void} rescueFocus Called when the button that holds the focus is about to go.
   */
  constructor(text, actionButton, rescueFocus) {
    this.#text = text;
    this.#actionButton = actionButton;
    this.#rescueFocus = rescueFocus;
  }

  /** @param {Scene} scene */
  render({ view, banner, request }) {
    /** @type {Prompt['buttons']} */
    const buttons = [...PROMOTIONS, ['cancel', 'dialog.cancel']];
    const promotion = view.promotion && {
      kind: 'promotion',
      text: this.#text('promotion'),
      buttons,
    };
    this.elements[1].dataset.color = view.turn;
    for (const [index, prompt] of [banner, promotion, request].entries()) {
      const bar = this.#bars[index];
      const wanted = prompt ? `${prompt.kind} ${prompt.buttons}` : '';
      if (prompt) setText(bar.question, prompt.text);
      if (bar.drawn === wanted) continue;
      bar.drawn = wanted;
      if (bar.element.contains(document.activeElement)) this.#rescueFocus();
      bar.element.hidden = !prompt;
      bar.element.className = `card prompt ${prompt?.kind ?? ''}`;
      bar.buttons.replaceChildren(...(prompt?.buttons.map((each) => this.#button(each)) ?? []));
    }
  }

  /** @param {Prompt['buttons'][number]} wanted */
  #button(wanted) {
    const [id, label = `action.${id}`] = [wanted].flat();
    const action = actionNamed(id);
    const element = this.#actionButton(action, this.#text(label));
    const piece = action.command?.piece;
    if (piece) element.prepend(drawPiece('white', piece), drawPiece('black', piece));
    return element;
  }
}
