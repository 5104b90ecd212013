import { isRandomSeed } from '../../wasm-bridge/seeds.js';
import { WorkerClient } from '../../wasm-bridge/worker-client.js';
import { ratingOf } from '../strengths.js';
import { BotEngines } from './bot-engines.js';

export { followRating } from './rated-game.js';

/** @import { Command, View } from '../../wasm-bridge/types.js' */

// Where the engine ends a search that is given no time limit.
const LONGEST_SEARCH_MILLISECONDS = 2500;
const FULL_STRENGTH = 10;
const FULL_STRENGTH_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 8000;
// Kept back from the turn timer, for starting a worker and for its answer to arrive.
const MARGIN_MILLISECONDS = 500;
const CLOCK_SHARES = 60;
const SEED_RANGE = 2 ** 31;

/** Watches the game and moves for the bot's seat. */
export class Bot {
  #engines;
  #client;
  #seed;
  #preferences;
  #send;
  /** What it last thought about. A premove or an offer changes nothing of that. */
  #state = '';
  #thought = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /**
   * @param {import('./live-game.js').LiveGame} live
   * @param {(command: Command) => void} send
   */
  constructor(live, send) {
    const { stack, game, view } = live;
    const onFailure = () => {
      // One that plays like a person is quick enough to be unchanged on the page's thread.
      if (!ratingOf(view.seats.white) && !ratingOf(view.seats.black))
        stack.tell({ text: stack.text('bot.workerFailed') });
    };
    this.#engines = new BotEngines(live);
    this.#client = new WorkerClient({ patience: PATIENCE_MILLISECONDS, onFailure });
    this.#seed = game.about().seed;
    this.#preferences = stack.preferences;
    this.#send = send;
  }

  /**
   * Drops any thought about an earlier state of the game, and thinks afresh if it is to move.
   * @param {View} view
   * @param {number} now On the game's clock.
   */
  follow(view, now) {
    const state = `${view.fen} ${view.moves.length} ${view.end}`;
    if (state === this.#state) return;
    this.#state = state;
    this.#dropThought();
    if (view.end) return;
    for (const seat of Object.values(view.seats)) if (seat.bot) this.#engines.prepare(seat);
    if (!view.seats[view.turn].bot) return;
    const { signal } = this.#thought;
    const left = view.pausedWith ?? (view.deadline ?? Infinity) - now;
    const available = Math.max(0, left - MARGIN_MILLISECONDS);
    this.#think(view, available, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  /** Stops thinking, until it is told to follow again. */
  rest() {
    this.#state = '';
    this.#dropThought();
  }

  close() {
    this.#dropThought();
    this.#client.close();
  }

  /**
   * @param {View} view
   * @param {number} available Milliseconds.
   * @param {AbortSignal} signal
   */
  async #think({ seats, turn, startFen, moves, options, clock }, available, signal) {
    const seat = seats[turn];
    const started = performance.now();
    const elapsed = () => performance.now() - started;
    const spendable = Math.min(available, clock?.[turn] ?? Infinity);
    const { engine, habits } = await this.#engines.equip(seat, spendable / 2, signal);
    // Left to its node budget, a level plays the same on every device. Unless somebody chose the
    // seed, full strength gains more from a search by time, which keeps its table between moves.
    const isByTime = !seat.rating && seat.level === FULL_STRENGTH && isRandomSeed(this.#seed);
    const hurry = clock ? Infinity : Math.max(0, available - elapsed());
    const ms = Math.min(isByTime ? FULL_STRENGTH_MILLISECONDS : Infinity, hurry);
    const { increment = 0, delay = 0 } = options.clock ?? {};
    const left = Math.max(0, (clock?.[turn] ?? 0) - MARGIN_MILLISECONDS - elapsed());
    const time = {
      ...(ms < LONGEST_SEARCH_MILLISECONDS && { ms }),
      ...(clock && { clock: { left, increment: 1000 * increment, delay: 1000 * delay } }),
    };
    const seed = (this.#seed + moves.length) % SEED_RANGE;
    const request = { fen: startFen, variant: options.variant, moves, seed, ...time };
    const strength = seat.rating ? { rating: seat.rating } : { level: seat.level };
    const how = { signal, habits, isBrief: Boolean(ratingOf(seat)) };
    const { move } = await this.#client.call(engine, 'search', { ...request, ...strength }, how);
    if (signal.aborted || !move) return;
    // A clock must last the game, so only a little of it goes on waiting.
    const spare = clock ? spendable / CLOCK_SHARES : available;
    // However fast the search, the player's own move is heard before the reply.
    const pause = Math.min(1000 * this.#preferences.get('replyPause'), spare);
    const play = () => this.#send({ type: 'move', by: turn, text: move });
    this.#pause = setTimeout(play, pause - elapsed());
  }

  #dropThought() {
    clearTimeout(this.#pause);
    this.#thought.abort();
    this.#thought = new AbortController();
  }
}
