// Puzzles from the player's own games.
import { identify, isPuzzle } from './puzzle.js';
import { namesStarting, store } from './store.js';

/**
 * @import { Color } from '../../../wasm-bridge/types.js'
 * @import { Puzzle } from './puzzle.js'
 * @typedef {{ move: string, best: string | null, verdict: string, missed?: string[] }} Reviewed
 */

// Beyond this the oldest go, so that they never crowd saved games out of storage.
export const MOST_MISTAKES = 200;
const WORTH_KEEPING = ['mistake', 'blunder'];

/** @returns {Puzzle[]} Newest first. */
export function listMistakes() {
  const puzzles = namesStarting('mistake.')
    .map((name) => store.read(name))
    .filter(isPuzzle);
  return puzzles.sort((one, other) => Number(other.kept) - Number(one.kept));
}

/**
 * Makes a puzzle of each position in which the player went wrong.
 * @param {Pick<import('../index.js').Coach, 'engine'>} coach
 * @param {object} game
 * @param {string} game.startFen
 * @param {string[]} game.moves
 * @param {{ moves: Reviewed[] }} game.review One entry for each move.
 * @param {Color[]} game.colors The sides that the player played.
 * @returns {number} How many are new.
 */
export function keepMistakes({ engine }, { startFen, moves, review, colors }) {
  const game = engine.newGame({ fen: startFen, autoDraw: false });
  const now = Date.now();
  let count = 0;
  let view = game.view();
  let { fen } = view;
  for (const [ply, played] of moves.entries()) {
    const { best, verdict = '', missed = [] } = review.moves[ply] ?? {};
    if (best && best !== played && colors.includes(view.turn) && WORTH_KEEPING.includes(verdict)) {
      const lead = ply > 0 ? [moves[ply - 1]] : [];
      const id = identify(fen, lead);
      if (!isPuzzle(store.read(`mistake.${id}`))) {
        const puzzle = { id, fen, lead, line: [best], mate: false, grade: 0, motifs: missed };
        // Within a game they come in the order of play.
        store.write(`mistake.${id}`, { ...puzzle, played, kept: now - count });
        count += 1;
      }
    }
    ({ fen } = view);
    const reply = game.send({ type: 'move', by: view.turn, text: played });
    if (!reply.ok) break;
    ({ view } = reply);
  }
  game.close();
  for (const { id } of listMistakes().slice(MOST_MISTAKES)) {
    store.remove(`mistake.${id}`);
    store.remove(`result.${id}`);
  }
  return count;
}
