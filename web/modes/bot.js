import { WorkerClient } from '../../wasm-bridge/worker-client.js';
import { BotEngines } from './bot-engines.js';

/** @import { Command, View } from '../../wasm-bridge/types.js' */

// Where the engine ends a search that is given no time limit.
const LONGEST_SEARCH_MILLISECONDS = 2500;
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
   * @param {import('../../wasm-bridge/engine.js').Engine} engine
   * @param {import('./bot-engines.js').BotHost} host
   * @param {number} seed
   * @param {import('../support/preferences.js').Preferences} preferences
   * @param {(command: Command) => void} send
   */
  constructor(engine, host, seed, preferences, send) {
    this.#engines = new BotEngines(engine, host);
    const onFailure = () => host.onBotNews('bot.workerFailed');
    this.#client = new WorkerClient({ patience: PATIENCE_MILLISECONDS, onFailure });
    this.#seed = seed;
    this.#preferences = preferences;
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
    for (const { bot, level = 0 } of Object.values(view.seats))
      if (bot) this.#engines.prepare(level);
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
    const { level = 0 } = seats[turn];
    const started = performance.now();
    const elapsed = () => performance.now() - started;
    // A clock must last the game, so only a little of it goes on waiting.
    const spare = clock ? Math.min(available, clock[turn]) / CLOCK_SHARES : available;
    const engine = await this.#engines.engineFor(level, clock ? spare : spare / 2, signal);
    const ms = Math.max(0, available - elapsed());
    // Left to its node budget, a level plays the same on every device.
    const hurry = ms < LONGEST_SEARCH_MILLISECONDS ? { ms } : {};
    const { increment = 0, delay = 0 } = options.clock ?? {};
    const left = Math.max(0, (clock?.[turn] ?? 0) - MARGIN_MILLISECONDS - elapsed());
    const time = clock
      ? { clock: { left, increment: 1000 * increment, delay: 1000 * delay } }
      : hurry;
    const seed = (this.#seed + moves.length) % SEED_RANGE;
    const request = { fen: startFen, variant: options.variant, moves, level, seed, ...time };
    const { move } = await this.#client.call(engine, 'search', request, { signal });
    if (signal.aborted || !move) return;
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
