// Whether a move solves a puzzle. Whatever takes chess to decide is asked of the engine.

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { View } from '../../../wasm-bridge/types.js'
 * @import { Puzzle } from './puzzle.js'
 * @typedef {<Call extends 'search' | 'review'>(call: Call, request: Parameters<Engine[Call]>[0])
 *   => Promise<ReturnType<Engine[Call]>>} Analyst
 */

/**
 * @typedef {object} Judgement
 * @property {'solved' | 'alsoGood' | 'right' | 'alsoMates' | 'wrong' | 'noMate' | 'sameMistake'} verdict
 * @property {string} [reply] The opponent's, if the puzzle goes on.
 */

const MATE_NODES = 400_000;

/**
 * What is left of the solution, or null once the game has gone another way.
 * @param {Puzzle} puzzle
 * @param {View} view
 */
export function restOfLine({ lead, line }, { moves }) {
  const played = moves.slice(lead.length);
  return played.every((move, at) => move === line[at]) ? line.slice(played.length) : null;
}

/**
 * @param {Puzzle} puzzle
 * @param {View} view Just after the solver's move.
 * @param {Analyst} ask
 * @returns {Promise<Judgement>}
 */
export async function judge(puzzle, view, ask) {
  const { startFen: fen, moves, end } = view;
  const rest = restOfLine(puzzle, view);
  if (end === 'checkmate' || rest?.length === 0) return { verdict: 'solved' };
  if (rest) return { verdict: 'right', reply: rest[0] };
  if (puzzle.played) {
    if (moves.at(-1) === puzzle.played) return { verdict: 'sameMistake' };
    const review = await ask('review', { fen, moves });
    return { verdict: review.moves.at(-1)?.acceptable ? 'alsoGood' : 'wrong' };
  }
  if (!puzzle.mate) return { verdict: 'wrong' };
  const { move, mate } = await ask('search', { fen, moves, nodes: MATE_NODES });
  return move && mate && mate < 0 ? { verdict: 'alsoMates', reply: move } : { verdict: 'noMate' };
}
