/** @typedef {'left' | 'right' | 'up' | 'down' | 'rowStart' | 'rowEnd'} Direction */

export const FILES = [...'abcdefgh'];
export const RANKS = [...'87654321'];

const WIDTH = FILES.length;
const WHITE_VIEW = RANKS.flatMap((rank) => FILES.map((file) => file + rank));
const BLACK_VIEW = [...WHITE_VIEW].reverse();

/**
 * The square one step away on screen, or undefined at an edge. Left and right can wrap between rows.
 * @param {string} square
 * @param {Direction} direction
 * @param {{ flipped: boolean, wrap: boolean }} manner
 * @returns {string | undefined}
 */
export function neighbour(square, direction, { flipped, wrap }) {
  const squares = flipped ? BLACK_VIEW : WHITE_VIEW;
  const index = squares.indexOf(square);
  const column = index % WIDTH;
  const steps = {
    left: wrap || column > 0 ? -1 : 0,
    right: wrap || column < WIDTH - 1 ? 1 : 0,
    up: -WIDTH,
    down: WIDTH,
    rowStart: -column,
    rowEnd: WIDTH - 1 - column,
  };
  return steps[direction] === 0 ? undefined : squares[index + steps[direction]];
}

/**
 * How far a square is to the right as it is seen, from -1 to 1.
 * @param {string} square
 * @param {boolean} flipped
 */
export function sideways(square, flipped) {
  const column = (flipped ? BLACK_VIEW : WHITE_VIEW).indexOf(square) % WIDTH;
  return (2 * column) / (WIDTH - 1) - 1;
}
