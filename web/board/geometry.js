/** @typedef {'left' | 'right' | 'up' | 'down' | 'rowStart' | 'rowEnd'} Direction */

export const FILES = [...'abcdefgh'];
export const RANKS = [...'87654321'];

const WIDTH = FILES.length;
const WHITE_VIEW = RANKS.flatMap((rank) => FILES.map((file) => file + rank));
const BLACK_VIEW = [...WHITE_VIEW].reverse();

/**
 * The square one step away on screen, or undefined at an edge. Left and right wrap between rows.
 * @param {string} square
 * @param {Direction} direction
 * @param {boolean} flipped
 * @returns {string | undefined}
 */
export function neighbour(square, direction, flipped) {
  const squares = flipped ? BLACK_VIEW : WHITE_VIEW;
  const index = squares.indexOf(square);
  const column = index % WIDTH;
  const steps = {
    left: -1,
    right: 1,
    up: -WIDTH,
    down: WIDTH,
    rowStart: -column,
    rowEnd: WIDTH - 1 - column,
  };
  return steps[direction] === 0 ? undefined : squares[index + steps[direction]];
}
