import { html, setText } from '../support/dom.js';
import { IS_FIREFOX, IS_WEBKIT } from '../support/platform.js';
import { FILES } from './geometry.js';
import { drawPiece } from './pieces.js';

/** @import { View } from '../../wasm-bridge/types.js' */

const COLORS = /** @type {const} */ (['white', 'black']);
const NO_BREAK_SPACE = '\u00a0';
const SLIDE_MILLISECONDS = 160;

const CELL = 'earshot-square';

/**
 * Without blank index texts Orca adds "row 6", counted from the top, which contradicts the rank.
 * As ARIA 1.3 attributes they would fail a host's accessibility checker, so the element holds them.
 */
class Cell extends HTMLElement {
  constructor() {
    super();
    const internals = this.attachInternals?.() ?? {};
    Object.assign(internals, {
      ariaRowIndexText: NO_BREAK_SPACE,
      ariaColIndexText: NO_BREAK_SPACE,
    });
  }
}
if (!customElements.get(CELL)) customElements.define(CELL, Cell);

/**
 * What keeps NVDA and VoiceOver from adding a row number, or a state, to a square's label.
 * @param {string} square
 * @returns {import('../support/dom.js').Attributes}
 */
function cellAttributes([file, rank]) {
  // Firefox makes every gridcell selectable, and gives NVDA index texts only under these names.
  if (IS_FIREFOX)
    return { role: 'cell', 'aria-rowtext': NO_BREAK_SPACE, 'aria-coltext': NO_BREAK_SPACE };
  if (!IS_WEBKIT) return { role: 'gridcell' };
  // WebKit always has a number to give, so it gets the true one.
  const row = { 'aria-rowindex': rank, 'aria-rowindextext': rank };
  const column = {
    'aria-colindex': FILES.indexOf(file) + 1,
    'aria-colindextext': file.toUpperCase(),
  };
  return { role: 'gridcell', ...row, ...column };
}

/** One permanent cell of the grid. Drawing changes only what differs. */
export class Square {
  #picture = html('span', { class: 'picture', 'aria-hidden': 'true' });
  // Real text, because VoiceOver on iOS ignores aria-label on a grid cell.
  #label = html('span', { class: 'unseen' });
  #drawn = '';

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.element = html(
      /** @type {'div'} */ (CELL),
      { ...cellAttributes(name), tabindex: -1, 'data-square': name },
      this.#picture,
      this.#label,
    );
  }

  /** @param {View} view */
  render(view) {
    const { name, element } = this;
    setText(this.#label, view.labels[name]);

    const color = COLORS.find((side) => view.pieces[side][name]);
    const wanted = color ? `${color} ${view.pieces[color][name]}` : '';
    if (wanted !== this.#drawn) {
      this.#drawn = wanted;
      this.#picture.replaceChildren(color ? drawPiece(color, view.pieces[color][name]) : '');
    }

    const marks = {
      occupied: color !== undefined,
      selected: view.selected === name || view.promotion?.from === name,
      target: view.promotion ? view.promotion.to === name : view.targets.includes(name),
      moved: view.lastMove?.from === name || view.lastMove?.to === name,
      check: view.check === name,
      premoved: view.premove?.from === name || view.premove?.to === name,
    };
    for (const [mark, present] of Object.entries(marks)) element.classList.toggle(mark, present);
  }

  /**
   * Shows the eye where the piece on this square came from.
   * @param {Square} origin
   */
  slideFrom(origin) {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const across = origin.element.offsetLeft - this.element.offsetLeft;
    const down = origin.element.offsetTop - this.element.offsetTop;
    this.#picture.firstElementChild?.animate(
      { translate: [`${across}px ${down}px`, '0 0'], zIndex: [2, 2] },
      { duration: SLIDE_MILLISECONDS, easing: 'ease-out' },
    );
  }
}
