/** @import { Command } from '../../wasm-bridge/types.js' */

/** With less of the turn left, a question would cost the player the move. */
const HURRY_MILLISECONDS = 6000;
/** A quicker check needs no word. */
const SILENT_MILLISECONDS = 300;

/**
 * Has the coach look at a move before it is played, while the setting is on. What the player does
 * meanwhile waits behind the move, except that a cancel takes it back.
 */
export class BlunderCheck {
  #live;
  /**
   * @type {{ move: Command, fen: string, waiting: (() => unknown)[], looking: AbortController }
   *   | null}
   */
  #held = null;

  /** @param {import('./live-game.js').LiveGame} live */
  constructor(live) {
    this.#live = live;
    live.signal.addEventListener('abort', () => this.#release());
  }

  /** @param {Command} command Is taken over if it would make a move. */
  takes(command) {
    const { stack, view, game, isPlayer } = this.#live;
    const isWanted = stack.preferences.get('warnBlunders') && view.hints && isPlayer;
    if (!isWanted || this.#isHurried || !['square', 'move', 'promote'].includes(command.type))
      return false;
    const { fact } = game.preview(command);
    if (fact?.move) this.#look({ type: 'move', by: fact.by, text: fact.move }, fact.move);
    return Boolean(fact?.move);
  }

  /**
   * @param {string} action
   * @param {() => unknown} perform Is called once the move has been played.
   */
  holdsBack(action, perform) {
    const { stack, view } = this.#live;
    if (!this.#held || action === 'time') return false;
    if (action !== 'cancel' || this.#held.waiting.length > 0) {
      this.#held.waiting.push(perform);
      return true;
    }
    this.#release();
    // With a piece in hand, the engine has the word.
    if (!view.selected) stack.tell({ text: stack.text('warning.cancelled'), sound: 'putDown' });
    return !view.selected;
  }

  /** For when the game has changed. */
  follow() {
    const { stack } = this.#live;
    if (!this.#held) return;
    if (!this.#isCurrent(this.#held.fen)) {
      this.#release();
      stack.refuse(stack.text('warning.stale'));
    } else if (this.#isHurried) this.#play();
  }

  get #isHurried() {
    return (this.#live.view.deadline ?? Infinity) - performance.now() < HURRY_MILLISECONDS;
  }

  /** @param {string} fen */
  #isCurrent(fen) {
    const { view } = this.#live;
    return view.fen === fen && !view.end;
  }

  /**
   * @param {Command} move
   * @param {string} uci
   */
  async #look(move, uci) {
    const live = this.#live;
    const { stack, view } = live;
    const { text, page } = stack;
    const looking = new AbortController();
    this.#held = { move, fen: view.fen, waiting: [], looking };
    const timer = setTimeout(
      () => stack.tell({ text: text('warning.checking') }),
      SILENT_MILLISECONDS,
    );
    looking.signal.addEventListener('abort', () => clearTimeout(timer));
    const warning = await page.warn(view, uci, looking.signal).catch(() => null);
    if (looking.signal.aborted) return;
    if (!warning) return this.#play();
    this.#release();
    // The question would take the place of what the player has opened meanwhile.
    if (page.isBusy() || stack.top !== live)
      return void stack.refuse(text('warning.held', { warning }));
    const title = text('warning.question', { warning });
    const labels = { yes: text('warning.yes'), no: text('warning.no') };
    stack.confirm({ title, ...labels, onYes: () => live.commit(move) }, () =>
      this.#isCurrent(view.fen),
    );
  }

  #play() {
    const held = this.#release();
    if (!held) return;
    this.#live.commit(held.move);
    for (const perform of held.waiting) perform();
  }

  #release() {
    const held = this.#held;
    this.#held = null;
    held?.looking.abort();
    return held;
  }
}
