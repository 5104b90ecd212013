/**
 * @import { Command } from '../../wasm-bridge/types.js'
 * @typedef {{ move: Command, fen: string, waiting: (() => unknown)[], looking: AbortController }} Held
 */

/** With less of the turn left, a question would cost the player the move. */
const HURRY_MILLISECONDS = 6000;
/** A quicker check needs no word. */
const SILENT_MILLISECONDS = 300;

/**
 * Has the coach look at a move before it is played, while the setting is on. What the player does
 * meanwhile waits behind the move, except that a cancel takes back both.
 */
export class BlunderCheck {
  #live;
  /** @type {Held | null} */
  #held = null;
  /** @type {(() => unknown)[]} What waits for a move that is on its way to other boards. */
  #behind = [];

  /** @param {import('./live-game.js').LiveGame} live */
  constructor(live) {
    this.#live = live;
    live.signal.addEventListener('abort', () => this.#release());
  }

  get isHolding() {
    return this.#held !== null;
  }

  /** @param {Command} command Is taken over if it would make a move. */
  takes(command) {
    const { stack, view, game, isPlayer, isSending } = this.#live;
    const isWanted = stack.preferences.get('warnBlunders') && view.hints && isPlayer && !isSending;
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
    if (action !== 'cancel') {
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
    if (!this.#live.isSending) for (const perform of this.#behind.splice(0)) perform();
    if (!this.#held) return;
    if (!this.#isCurrent(this.#held.fen)) {
      this.#release();
      stack.refuse(stack.text('warning.stale'));
    } else if (this.#isHurried) this.#play(this.#held);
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
    const held = (this.#held = { move, fen: view.fen, waiting: [], looking });
    const timer = setTimeout(
      () => stack.tell({ text: text('warning.checking') }),
      SILENT_MILLISECONDS,
    );
    looking.signal.addEventListener('abort', () => clearTimeout(timer));
    const warning = await page.warn(view, uci, looking.signal).catch(() => null);
    if (looking.signal.aborted) return;
    this.#release();
    if (!warning) return this.#play(held);
    // The question would take the place of what the player has opened meanwhile.
    if (page.isBusy() || stack.top !== live)
      return void stack.refuse(text('warning.held', { warning }));
    const title = text('warning.question', { warning });
    const labels = { yes: text('warning.yes'), no: text('warning.no') };
    stack.confirm({ title, ...labels, onYes: () => this.#play(held) }, () =>
      this.#isCurrent(view.fen),
    );
  }

  /** @param {Held} held */
  #play({ move, waiting }) {
    this.#release();
    this.#live.commit(move);
    this.#behind = waiting;
    this.follow();
  }

  #release() {
    const held = this.#held;
    this.#held = null;
    held?.looking.abort();
  }
}
