// Grades and tags a puzzle. This is cheap, so it is done afresh on every run.

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { Candidate } from './solution.js'
 */

const EFFORTS = [60, 200, 600, 2000, 6000];
const POINTS_FOR_A_MOVE = 2;
/** The most points of each grade but the last. */
const GRADE_LIMITS = [2, 4];

/**
 * By the length of the solution, and the least effort from which the engine finds its first move.
 * @param {Engine} engine
 * @param {Pick<Candidate, 'fen' | 'moves'>} puzzle
 */
export function gradeOf(engine, { fen, moves }) {
  const misses = (/** @type {number} */ nodes) =>
    engine.search({ fen, moves: moves.slice(0, 1), nodes }).move !== moves[1];
  const effort = EFFORTS.findLastIndex(misses) + 1;
  const points = effort + POINTS_FOR_A_MOVE * (moves.length / 2 - 1);
  return 1 + GRADE_LIMITS.filter((limit) => points > limit).length;
}

/**
 * What the coach's hint will name, so that the two agree.
 * @param {Engine} engine
 * @param {Candidate} puzzle
 * @returns {string[]}
 */
export function motifsOf(engine, { fen, moves, mate }) {
  return mate ? ['mate'] : engine.hint({ fen, moves: moves.slice(0, 1), move: moves[1] }).motifs;
}
