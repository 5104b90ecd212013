/** @import { Command, View } from '../../wasm-bridge/types.js' */

// Where the engine ends a search that is given no time limit.
const LONGEST_SEARCH_MILLISECONDS = 2500;
// Kept back from the turn timer, for starting a worker and for its answer to arrive.
const MARGIN_MILLISECONDS = 500;
const SEED_RANGE = 2 ** 31;

/** Watches the game and moves for the bot's seat. */
export class Bot {
  #searcher;
  #seed;
  #preferences;
  #send;
  /** @type {number | null} */
  #revision = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /**
   * @param {import('./searcher.js').Searcher} searcher
   * @param {number} seed
   * @param {import('../support/preferences.js').Preferences} preferences
   * @param {(command: Command) => void} send
   */
  constructor(searcher, seed, preferences, send) {
    this.#searcher = searcher;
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
    clearTimeout(this.#pause);
    this.#searcher.cancel();
    const { bot, level } = view.seats[view.turn];
    if (!bot || view.end) return;

    const available = Math.max(0, (view.deadline ?? Infinity) - now - MARGIN_MILLISECONDS);
    // However fast the search, the player's own move is heard before the reply.
    const pause = Math.min(1000 * this.#preferences.get('replyPause'), available);
    const earliest = performance.now() + pause;
    // Left to its node budget, a level plays the same on every device.
    const hurry = available < LONGEST_SEARCH_MILLISECONDS ? { ms: available } : {};
    const seed = (this.#seed + view.moves.length) % SEED_RANGE;
    this.#searcher.search({
      revision: view.revision,
      request: { fen: view.startFen, moves: view.moves, level, seed, ...hurry },
      onFound: ({ revision, move }) => {
        if (revision !== this.#revision || !move) return;
        const play = () => this.#send({ type: 'move', by: view.turn, text: move });
        this.#pause = setTimeout(play, earliest - performance.now());
      },
    });
  }

  close() {
    clearTimeout(this.#pause);
    this.#searcher.close();
  }
}
