import { WorkerClient } from '../../wasm-bridge/worker-client.js';
import { BotEngines } from './bot-engines.js';

/** @import { Command, View } from '../../wasm-bridge/types.js' */

// Where the engine ends a search that is given no time limit.
const LONGEST_SEARCH_MILLISECONDS = 2500;
const PATIENCE_MILLISECONDS = 8000;
// Kept back from the turn timer, for starting a worker and for its answer to arrive.
const MARGIN_MILLISECONDS = 500;
const SEED_RANGE = 2 ** 31;

/** Watches the game and moves for the bot's seat. */
export class Bot {
  #engines;
  #client;
  #seed;
  #preferences;
  #send;
  /** @type {number | null} */
  #revision = null;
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
    if (view.revision === this.#revision) return;
    this.#revision = view.revision;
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
    this.#revision = null;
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
  async #think({ seats, turn, startFen, moves }, available, signal) {
    const { level = 0 } = seats[turn];
    const started = performance.now();
    const elapsed = () => performance.now() - started;
    const engine = await this.#engines.engineFor(level, available / 2, signal);
    const ms = Math.max(0, available - elapsed());
    // Left to its node budget, a level plays the same on every device.
    const hurry = ms < LONGEST_SEARCH_MILLISECONDS ? { ms } : {};
    const seed = (this.#seed + moves.length) % SEED_RANGE;
    const request = { fen: startFen, moves, level, seed, ...hurry };
    const { move } = await this.#client.call(engine, 'search', request, { signal });
    if (signal.aborted || !move) return;
    // However fast the search, the player's own move is heard before the reply.
    const pause = Math.min(1000 * this.#preferences.get('replyPause'), available);
    const play = () => this.#send({ type: 'move', by: turn, text: move });
    this.#pause = setTimeout(play, pause - elapsed());
  }

  #dropThought() {
    clearTimeout(this.#pause);
    this.#thought.abort();
    this.#thought = new AbortController();
  }
}
