import { html, uniqueId } from '../support/dom.js';

/**
 * @import { RecordedMove } from '../../wasm-bridge/types.js'
 * @import { Scene } from '../modes/types.js'
 */

/** The moves so far: notation for the eye, sentences for a screen reader. */
export class MoveList {
  #text;
  #list = html('ol', { role: 'list' });
  #scroller;
  /** @type {Scene | null} */
  #drawn = null;

  /** @param {import('../support/text.js').Text} text */
  constructor(text) {
    this.#text = text;
    const heading = html('h2', { id: uniqueId() }, text('moves'));
    this.#scroller = html(
      'div',
      { class: 'scroller', tabindex: 0, role: 'group', 'aria-labelledby': heading.id },
      this.#list,
      html('p', { class: 'hint' }, text('moves.none')),
    );
    this.element = html('div', { class: 'card moves' }, heading, this.#scroller);
  }

  /**
   * @param {Scene} scene
   * @param {(firstPly: number) => RecordedMove[]} record
   */
  render(scene, record) {
    const { view, wording } = scene;
    const drawn = this.#drawn;
    this.#drawn = scene;
    const isAlike = drawn?.wording === wording && drawn.view.startFen === view.startFen;
    const before = isAlike ? drawn.view.moves : [];
    let kept = 0;
    while (kept < before.length && before[kept] === view.moves[kept]) kept += 1;

    for (let count = this.#list.childElementCount; count > kept; count -= 1)
      this.#list.lastElementChild?.remove();
    if (kept === view.moves.length) return;
    for (const move of record(kept)) this.#list.append(this.#item(move));
    this.revealNewest();
  }

  revealNewest() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  /** @param {RecordedMove} move */
  #item({ number, color, san, text }) {
    return html(
      'li',
      { class: color },
      html('span', { class: 'number', 'aria-hidden': 'true' }, String(number)),
      html('span', { class: 'notation', 'aria-hidden': 'true' }, this.#text.notation(san)),
      html('span', { class: 'unseen' }, this.#text('moves.item', { number, text })),
    );
  }
}
