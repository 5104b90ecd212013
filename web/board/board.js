import { html } from '../support/dom.js';
import { IS_LINUX } from '../support/platform.js';
import { FILES, RANKS } from './geometry.js';
import { Square } from './square.js';

/** @import { SquarePair, View } from '../../wasm-bridge/types.js' */

/** The grid: 64 permanent cells with one tab stop, in the order in which they are seen. */
export class Board {
  /** @type {Record<string, Square>} */
  #squares = {};
  #current = 'e2';
  #flipped = false;
  /** @type {Record<string, string[]>} */
  #marks = { named: [], hinted: [] };

  /**
   * @param {string} label
   * @param {(square: string) => void} onSquare
   */
  constructor(label, onSquare) {
    const rows = RANKS.map((rank) =>
      html('div', { role: 'row' }, ...FILES.map((file) => this.#addSquare(file + rank, onSquare))),
    );
    this.grid = html('div', { role: 'grid', 'aria-label': label }, ...rows);
    this.element = html(
      'div',
      { class: 'board' },
      coordinates('ranks', RANKS),
      this.grid,
      coordinates('files', FILES),
    );
    this.setCurrent(this.#current);
    if (IS_LINUX) nameRowOnArrival(this.grid);
  }

  /** The square that has the focus, or would get it. */
  get current() {
    return this.#current;
  }

  get flipped() {
    return this.#flipped;
  }

  /** @param {string} square */
  setCurrent(square) {
    this.#squares[this.#current].element.tabIndex = -1;
    this.#squares[square].element.tabIndex = 0;
    this.#current = square;
  }

  focus() {
    this.#squares[this.#current].element.focus();
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    if (flipped === this.#flipped) return;
    this.#flipped = flipped;
    this.element.classList.toggle('flipped', flipped);
    const cell = this.#squares[this.#current].element;
    for (const parent of [this.grid, ...this.grid.children]) reverseChildren(parent, cell);
  }

  /**
   * @param {boolean} isScratch
   * @param {string} label
   */
  setScratch(isScratch, label) {
    if (isScratch === this.element.classList.contains('scratch')) return;
    this.element.classList.toggle('scratch', isScratch);
    this.grid.setAttribute('aria-label', label);
  }

  /** @param {View} view */
  render(view) {
    for (const square of Object.values(this.#squares)) square.render(view);
  }

  /**
   * @param {'named' | 'hinted'} kind The latest message's squares take the place of a hint's.
   * @param {string[]} squares
   */
  mark(kind, squares) {
    const { named, hinted } = Object.assign(this.#marks, { [kind]: squares });
    for (const { name, element } of Object.values(this.#squares))
      element.classList.toggle('marked', (named.length > 0 ? named : hinted).includes(name));
  }

  /** @param {SquarePair} move */
  slide({ from, to }) {
    this.#squares[to].slideFrom(this.#squares[from]);
  }

  /**
   * @param {string} name
   * @param {(square: string) => void} onSquare
   */
  #addSquare(name, onSquare) {
    const square = new Square(name);
    this.#squares[name] = square;
    square.element.addEventListener('focus', () => this.setCurrent(name));
    square.element.addEventListener('click', () => {
      // Touch screen readers and browse mode click without focusing first.
      square.element.focus();
      onSquare(name);
    });
    return square.element;
  }
}

/**
 * Coming from browse mode, Orca reads all eight squares of the row, unless the row has a name. So
 * the row is named for as long as the focus is on the square where it arrived.
 * @param {HTMLElement} grid
 */
function nameRowOnArrival(grid) {
  /** @type {(event: FocusEvent, isNamed: boolean) => void} */
  const name = ({ target }, isNamed) => {
    const { parentElement: row, textContent } = /** @type {HTMLElement} */ (target);
    if (row) row.ariaLabel = isNamed ? textContent : null;
  };
  grid.addEventListener('focusin', (event) =>
    name(event, !grid.contains(/** @type {Node | null} */ (event.relatedTarget))),
  );
  grid.addEventListener('focusout', (event) => name(event, false));
}

/**
 * @param {string} kind
 * @param {string[]} names
 */
function coordinates(kind, names) {
  const labels = names.map((name) => html('span', {}, name.toUpperCase()));
  return html('div', { class: `coordinates ${kind}`, 'aria-hidden': 'true' }, ...labels);
}

/**
 * Moves the other children around the one that holds `kept`: moving that one would drop the focus.
 * @param {Element} parent
 * @param {Element} kept
 */
function reverseChildren(parent, kept) {
  const children = [...parent.children].reverse();
  const pivot = children.find((child) => child.contains(kept)) ?? children[0];
  const index = children.indexOf(pivot);
  pivot.before(...children.slice(0, index));
  pivot.after(...children.slice(index + 1));
}
