/** @import { Match } from '../game/match.js' */

// A crash sends no event, so a running timer is written down this often.
const TIMER_MILLISECONDS = 1000;

/** Keeps the archive up to date with the game on the board. */
export class Keeper {
  #parts;
  #isFlipped;
  /** @type {Match | null} */
  #match = null;
  #written = '';
  #isWorthKeeping = false;
  #hasWarned = false;

  /**
   * @param {import('../game/table.js').Parts} parts
   * @param {() => boolean} isFlipped The game's board, which may not be the one that is shown.
   */
  constructor(parts, isFlipped) {
    this.#isFlipped = isFlipped;
    this.#parts = parts;
    const { signal } = parts;
    document.addEventListener('visibilitychange', () => this.keep(), { signal });
    window.addEventListener('pagehide', () => this.keep(), { signal });
  }

  /**
   * Gives a game a record of its own, and leaves the last game's as it is.
   * @param {Match} match
   * @param {import('./archive.js').Entry} [parent] The record that it was resumed from.
   */
  begin(match, parent) {
    const { archive } = this.#parts;
    // A game in which nothing happened would only crowd the list.
    if (this.#match && !this.#isWorthKeeping) archive.discard();
    archive.begin(parent);
    this.#match = match;
    this.#isWorthKeeping = false;
    // Merely opening a second tab must not take the game from the first.
    this.#written = parent ? `${parent.flipped}${parent.save}` : '';
  }

  keep() {
    const { archive, narrator, text } = this.#parts;
    const match = this.#match;
    if (!match?.isKept || match.isClosed) return;
    const { view, clock } = match;
    const next = view.deadline === null ? null : clock.now() + TIMER_MILLISECONDS;
    clock.setAlarm('keep', next, () => this.keep());
    this.#isWorthKeeping = !match.isUntouched;
    const save = match.save();
    const flipped = this.#isFlipped();
    if (this.#written === `${flipped}${save}`) return;
    const isStored = archive.write({ save, flipped });
    this.#written = isStored ? `${flipped}${save}` : '';
    if (isStored || this.#hasWarned) return;
    this.#hasWarned = true;
    narrator.say({ text: text('storage.failed') });
  }
}
