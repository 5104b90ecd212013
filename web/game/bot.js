/** @import { Command, View } from '../../wasm-bridge/types.js' */

const THINKING_MILLISECONDS = 1000;
// However fast the search, the player's own move is heard before the reply.
const PAUSE_MILLISECONDS = 1200;
const SEED_RANGE = 2 ** 31;

/** Watches the game and moves for the bot's seat. */
export class Bot {
  #searcher;
  #seed;
  #send;
  /** @type {number | null} */
  #revision = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /**
   * @param {import('./searcher.js').Searcher} searcher
   * @param {number} seed
   * @param {(command: Command) => void} send
   */
  constructor(searcher, seed, send) {
    this.#searcher = searcher;
    this.#seed = seed;
    this.#send = send;
  }

  /**
   * Drops any thought about an earlier state of the game, and thinks afresh if it is to move.
   * @param {View} view
   */
  follow(view) {
    if (view.revision === this.#revision) return;
    this.#revision = view.revision;
    clearTimeout(this.#pause);
    this.#searcher.cancel();
    const { bot, level } = view.seats[view.turn];
    if (!bot || view.end) return;

    const earliest = performance.now() + PAUSE_MILLISECONDS;
    const seed = (this.#seed + view.moves.length) % SEED_RANGE;
    this.#searcher.search({
      revision: view.revision,
      request: { fen: view.startFen, moves: view.moves, level, ms: THINKING_MILLISECONDS, seed },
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
