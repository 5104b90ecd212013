import { sideways } from '../board/geometry.js';
import { opposite } from '../modes/mode.js';

// A major scale from rank 1 up, so that each rank has a note that can be learned.
const SEMITONES_BY_RANK = [0, 2, 4, 5, 7, 9, 11, 12];
// Short of the extremes, so that one earphone still carries every file.
const WIDEST_PAN = 0.85;

/**
 * Sounds each square that the focus reaches, if the player wants that.
 * @param {import('../app.js').App} app
 */
export function soundSquares({ screen: { board }, stack, sounds, preferences }) {
  board.grid.addEventListener('focusin', () => {
    if (!preferences.get('squareCues')) return;
    const { current, flipped } = board;
    const { view, asker } = stack.top;
    const other = view.pieces[opposite(asker)][current] ? 'enemySquare' : 'emptySquare';
    sounds.play([view.pieces[asker][current] ? 'ownSquare' : other], {
      pan: WIDEST_PAN * sideways(current, flipped),
      semitones: SEMITONES_BY_RANK[Number(current[1]) - 1],
    });
  });
}
