// Which puzzles have been solved.
import { store } from './store.js';

/** @import { Puzzle } from './puzzle.js' */

/** @param {Puzzle} puzzle */
export const isSolved = ({ id }) => typeof store.read(`result.${id}`)?.unaided === 'boolean';

/** @param {Puzzle} puzzle */
const isUnaided = ({ id }) => store.read(`result.${id}`)?.unaided === true;

/**
 * After a hint or a wrong move, a puzzle can no longer be solved at the first try.
 * @param {Puzzle} puzzle
 */
export function noteHelp(puzzle) {
  if (!isSolved(puzzle)) store.write(`result.${puzzle.id}`, { helped: true });
}

/**
 * @param {Puzzle} puzzle
 * @returns {boolean} Whether it will outlast the page.
 */
export function noteSolved(puzzle) {
  const name = `result.${puzzle.id}`;
  return store.write(name, {
    unaided: isSolved(puzzle) ? isUnaided(puzzle) : !store.read(name)?.helped,
  });
}

/** @param {Puzzle[]} puzzles */
export function tally(puzzles) {
  const solved = puzzles.filter(isSolved);
  return { total: puzzles.length, solved: solved.length, unaided: solved.filter(isUnaided).length };
}
