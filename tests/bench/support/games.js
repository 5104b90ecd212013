import { Chess, makeUci } from 'chessops';
import { seededRandom } from '../../support/random.js';

/** A pawn move or a capture comes this often at the latest, so that no draw rule is ever near. */
const LONGEST_QUIET_RUN = 60;

/**
 * The legal moves of a chessops position. Castling is king takes rook, as chessops writes it.
 * @param {Chess} position
 */
export function legalMoves(position) {
  const moves = [];
  for (const [from, targets] of position.allDests()) {
    for (const to of targets) {
      if (position.board.pawn.has(from) && (to < 8 || to >= 56)) {
        for (const promotion of ['queen', 'rook', 'bishop', 'knight']) {
          moves.push({ from, to, promotion });
        }
      } else {
        moves.push({ from, to });
      }
    }
  }
  return moves;
}

function candidates(position) {
  const { board, turn } = position;
  // Libraries write castling differently, and one list must suit them all.
  const playable = legalMoves(position).filter((move) => {
    const after = position.clone();
    after.play(move);
    return !board[turn].has(move.to) && !after.isEnd();
  });
  const isQuiet = ({ from, to }) => !board.pawn.has(from) && !board.occupied.has(to);
  const wantsQuiet = position.halfmoves < LONGEST_QUIET_RUN;
  return { playable, paced: playable.filter((move) => isQuiet(move) === wantsQuiet) };
}

/**
 * Seeded random moves in UCI that never end the game.
 * @param {number} seed
 * @param {number} plies
 * @param {{ keepPieces?: boolean }} [options] A long game on a bare board would flatter everyone.
 */
export function randomGame(seed, plies, { keepPieces = false } = {}) {
  const random = seededRandom(seed);
  const position = Chess.default();
  return Array.from({ length: plies }, () => {
    const { playable, paced } = candidates(position);
    const choices = keepPieces && paced.length > 0 ? paced : playable;
    const move = random.pick(choices);
    position.play(move);
    return makeUci(move);
  });
}
