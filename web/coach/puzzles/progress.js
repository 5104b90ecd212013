// Which puzzles have been solved.
import { read, write } from './store.js';

/** @import { Puzzle } from './puzzle.js' */

/** @param {Puzzle} puzzle */
export const isSolved = ({ id }) => typeof read(`result.${id}`)?.unaided === 'boolean';

/** @param {Puzzle} puzzle */
const isUnaided = ({ id }) => read(`result.${id}`)?.unaided === true;

/**
 * @param {Puzzle} puzzle
 * @param {boolean} unaided With no hint and no wrong move. The better of two results stands.
 * @returns {boolean} Whether it will outlast the page.
 */
export const noteSolved = (puzzle, unaided) =>
  write(`result.${puzzle.id}`, { unaided: unaided || isUnaided(puzzle) });

/** @param {Puzzle[]} puzzles */
export function tally(puzzles) {
  const solved = puzzles.filter(isSolved);
  return { total: puzzles.length, solved: solved.length, unaided: solved.filter(isUnaided).length };
}
