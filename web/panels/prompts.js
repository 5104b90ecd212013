import { drawPiece } from '../board/pieces.js';
import { actionNamed, actionsIn } from '../input/actions.js';
import { summarize } from '../speech/summary.js';
import { html, setText, uniqueId } from '../support/dom.js';

/**
 * @import { Text } from '../support/text.js'
 * @import { ActionButton } from './action-buttons.js'
 */

/** A bar that appears beside the board while the game waits for a choice. It never takes focus. */
class Prompt {
  #question = html('p', { id: uniqueId() });
  #rescueFocus;

  /**
   * @param {string} kind
   * @param {HTMLElement[]} buttons
   * @param {() => void} rescueFocus
   */
  constructor(kind, buttons, rescueFocus) {
    this.#rescueFocus = rescueFocus;
    this.element = html(
      'div',
      {
        class: `card prompt ${kind}`,
        role: 'group',
        'aria-labelledby': this.#question.id,
        hidden: true,
      },
      this.#question,
      html('div', { class: 'buttons' }, ...buttons),
    );
  }

  /** @param {string | null} question Null hides the bar. */
  show(question) {
    if (question !== null) setText(this.#question, question);
    else if (this.element.contains(document.activeElement)) this.#rescueFocus();
    this.element.hidden = question === null;
  }
}

/** The bars for a promotion, for a pending request, for the result, the scratch board and a replay. */
export class Prompts {
  #text;
  #promotion;
  #request;
  #result;
  #scratch;
  #replay;
  #variationButtons;

  /**
   * @param {Text} text
   * @param {ActionButton} actionButton
   * @param {() => void} rescueFocus Called when a bar that holds the focus is about to vanish.
   */
  constructor(text, actionButton, rescueFocus) {
    const pieces = actionsIn('promotion').map((action) => {
      const piece = action.command?.piece ?? 'queen';
      const element = actionButton(action, text(`piece.${piece}`));
      element.prepend(drawPiece('white', piece), drawPiece('black', piece));
      return element;
    });
    const cancel = actionButton(actionNamed('cancel'), text('dialog.cancel'));
    const answers = actionsIn('request').map((action) =>
      actionButton(action, text(`request.${action.id}`)),
    );

    this.#text = text;
    this.#promotion = new Prompt('promotion', [...pieces, cancel], rescueFocus);
    this.#request = new Prompt('request', answers, rescueFocus);
    this.#result = new Prompt(
      'result',
      ['newGame', 'review'].map((id) => actionButton(actionNamed(id))),
      rescueFocus,
    );
    const back = actionButton(actionNamed('scratch'), text('scratch.back'));
    this.#scratch = new Prompt('scratch-banner', [back], rescueFocus);
    const steps = actionsIn('replay')
      .filter(({ id }) => id !== 'comment')
      .concat(actionNamed('review'))
      .map((action) => actionButton(action));
    this.#variationButtons = steps.filter(({ dataset }) => dataset.action?.endsWith('Variation'));
    this.#replay = new Prompt('replay-banner', steps, rescueFocus);
    this.elements = [this.#scratch, this.#replay, this.#promotion, this.#request, this.#result].map(
      ({ element }) => element,
    );
  }

  /** @param {import('../game/table.js').Table} table */
  render({ shown: { view }, match, replay, onScratch, isAway }) {
    const text = this.#text;
    const { promotion, request, seats, turn, end } = view;
    this.#promotion.element.dataset.color = turn;
    this.#promotion.show(promotion && text('promotion'));
    const person = isAway ? null : match.person;
    const isAsked = request && (!match.isRemote || (person && person !== request.by));
    this.#request.show(
      isAsked ? text(`request.${request.type}`, { name: seats[request.by].name }) : null,
    );
    const summary = summarize(text, view, person);
    this.#result.show(end && !isAway ? summary : null);
    this.#scratch.show(onScratch ? text('scratch.banner', { summary }) : null);
    const kind = replay?.isLive ? 'live' : replay?.inVariation ? 'variation' : 'main';
    this.#replay.show(replay && !replay.guide && !onScratch ? text(`replay.banner.${kind}`) : null);
    // They stay while the game has any variation, so that no button moves under the pointer.
    const hasVariations = replay?.study.line.steps.some(({ variations }) => variations?.length);
    for (const element of this.#variationButtons) element.hidden = !hasVariations;
  }
}
