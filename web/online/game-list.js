import { opposite } from '../modes/mode.js';
import { html, setText, uniqueId } from '../support/dom.js';

/**
 * @import { Color } from '../../wasm-bridge/types.js'
 * @import { Standing } from './summaries.js'
 */

/** What a game can be to its player, in the list's order. */
const KINDS = ['yours', 'rematch', 'theirs', 'waiting', 'won', 'lost', 'drawn'];

/** @param {Standing} standing */
export function kindOf({ state, seat, turn, winner, rematch }) {
  if (state === 'waiting') return 'waiting';
  if (state === 'playing') return turn === seat ? 'yours' : 'theirs';
  if (rematch && rematch !== seat) return 'rematch';
  return winner ? (winner === seat ? 'won' : 'lost') : 'drawn';
}

/**
 * @param {import('../support/text.js').Text} text
 * @param {Standing} standing
 */
export function describeGame(text, standing) {
  const other = opposite(/** @type {Color} */ (standing.seat));
  const name = standing.names[other] || text(`color.${other}`);
  return text(`online.games.${kindOf(standing)}`, { name });
}

/** The card of this browser's online games, beside the form. It is hidden while there are none. */
export class GameList {
  #app;
  #venue;
  #onChoice;
  #list = html('ul');
  #problem = html('p', { class: 'problem' });
  /** @type {Map<string, HTMLLIElement>} By table. */
  #rows = new Map();

  /**
   * @param {import('../app.js').App} app
   * @param {import('./venue.js').Venue} venue
   * @param {(table: string) => void} onChoice
   */
  constructor(app, venue, onChoice) {
    this.#app = app;
    this.#venue = venue;
    this.#onChoice = onChoice;
    const heading = html('h2', { id: uniqueId() }, app.text('online.games'));
    const attributes = { class: 'card my-games', 'aria-labelledby': heading.id, hidden: true };
    this.element = html('section', attributes, heading, this.#problem, this.#list);
    app.setup.addPanel(this.element);
  }

  /**
   * @param {Standing[]} games
   * @param {boolean} isStale
   */
  render(games, isStale) {
    const { text, setup } = this.#app;
    const place = (/** @type {Standing} */ game) => KINDS.indexOf(kindOf(game));
    const sorted = games.toSorted((one, other) => place(one) - place(other));
    for (const [table, row] of this.#rows) {
      if (games.some((game) => game.table === table)) continue;
      if (row.contains(document.activeElement)) setup.focus();
      row.remove();
      this.#rows.delete(table);
    }
    const rows = sorted.map((game) => this.#draw(game));
    // Moving the row that has the focus would drop it, so the others move around that one.
    if (rows.some((row, index) => row !== this.#list.children[index])) {
      const fixed = rows.findIndex((row) => row.contains(document.activeElement));
      this.#list.prepend(...rows.slice(0, Math.max(fixed, 0)));
      this.#list.append(...rows.slice(fixed + 1));
    }
    setText(this.#problem, isStale ? text('online.games.stale') : '');
    this.#list.hidden = games.length === 0;
    this.element.hidden = games.length === 0 && !isStale;
  }

  /** @param {Standing} game */
  #draw(game) {
    const { text } = this.#app;
    const row = this.#rows.get(game.table) ?? this.#addRow(game.table);
    const [what, side] = row.querySelectorAll('span');
    row.className = kindOf(game);
    setText(what, describeGame(text, game));
    setText(side, text(`online.games.as.${game.seat}`));
    return row;
  }

  /** @param {string} table */
  #addRow(table) {
    const words = [html('span'), ' ', html('br'), html('span', { class: 'hint' })];
    const link = html('a', { href: this.#venue.invitation(table) }, ...words);
    link.addEventListener('click', (event) => {
      // With one of these it is meant for another tab.
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#onChoice(table);
    });
    const row = html('li', {}, link);
    this.#rows.set(table, row);
    return row;
  }
}
