// Grades and tags a puzzle. This is cheap, so it is done afresh on every run.

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { Candidate } from './solution.js'
 */

/** In nodes. A miss in the first group is one point, and a miss in the second is two. */
const EFFORTS = [
  [60, 200],
  [600, 2000, 6000],
];
/** The most points of each grade but the last. */
const GRADE_LIMITS = [2, 3];
/** The others pay off only on a later move, so a puzzle of one move does not show them. */
const ONE_MOVE_MOTIFS = ['hangingPiece', 'pin'];

/**
 * By the length of the solution, and the least effort from which the engine finds its first move.
 * @param {Engine} engine
 * @param {Candidate} puzzle
 */
export function gradeOf(engine, { fen, moves, mate }) {
  const misses = (/** @type {number} */ nodes) =>
    engine.search({ fen, moves: moves.slice(0, 1), nodes }).move !== moves[1];
  const effort = EFFORTS.findLastIndex((group) => group.some(misses)) + 1;
  // People find a mate more easily than a win of material that is as long.
  const points = effort + moves.length / 2 + (mate ? 0 : 1);
  return 1 + GRADE_LIMITS.filter((limit) => points > limit).length;
}

/**
 * What the coach's hint will name, so that the two agree.
 * @param {Engine} engine
 * @param {Candidate} puzzle
 * @returns {string[]}
 */
export function motifsOf(engine, { fen, moves, mate }) {
  if (mate) return ['mate'];
  const { motifs } = engine.hint({ fen, moves: moves.slice(0, 1), move: moves[1] });
  return moves.length > 2 ? motifs : motifs.filter((motif) => ONE_MOVE_MOTIFS.includes(motif));
}
