// Checks a review's reasons for a move that loses nothing by force, against chessops.
import assert from 'node:assert/strict';
import { castlingSide } from 'chessops/chess';
import { opposite, parseUci } from 'chessops/util';
import {
  after,
  isAttacked,
  isPassed,
  isPinned,
  kingsAreOpposed,
  lead,
  reach,
  standing,
  threatensMate,
} from './claims.js';

const fromCentre = (square) => Math.abs((square % 8) - 3.5) + Math.abs((square >> 3) - 3.5);
const officers = ({ board }) => board.occupied.diff(board.king).diff(board.pawn).size();

/**
 * @param position Before the move.
 * @param entry Of a review, with a `data.flaw`.
 * @param {string} [previous] The move before.
 */
export function checkFlaw(position, { move, color, line, bestLine, data: { flaw } }, previous) {
  const next = after(position, [move]);
  const [start, moves] = flaw.missed ? [position, bestLine] : [next, line];
  const [first, end] = [after(start, moves.slice(0, 1)), after(start, moves)];
  const [played, shown, last] = [move, moves[0], moves.at(-1)].map(parseUci);
  const squares = flaw.targets.map((target) => standing(start, target));
  const [square] = squares;
  const other = opposite(start.turn);
  const passesUp = () => !first.board[other].has(square) && played.to !== shown.to;
  const trades = () =>
    officers(position) - officers(end) + Number(isAttacked(end, last.to, end.turn)) >= 2;
  const rights = ({ castles }) => castles.rook[color].a ?? castles.rook[color].h;
  const attacksAll = () => squares.every((target) => isAttacked(first, target, start.turn));
  assert.equal(flaw.first.move, moves[0]);
  const holds = {
    recapture: () => passesUp() && parseUci(previous).to === square,
    capture: passesUp,
    missedTrade: passesUp,
    wrongCapturer: () => played.to === shown.to && played.from !== shown.from,
    wrongRetreat: () => played.from === shown.from && isAttacked(position, square, other),
    underAttack: () => isAttacked(next, square, next.turn),
    exposedKing: () =>
      played.to === square ||
      reach(next, square).with(square).has(played.from) ||
      Math.abs(Math.abs(played.from - square) - 16) <= 1,
    lostCastling: () => rights(position) !== undefined && rights(next) === undefined,
    queenTrade: () => trades() && end.board.queen.size() < position.board.queen.size(),
    tradeBehind: () => trades() && lead(position, color) < 0,
    pawnEnding: () => trades() && officers(end) <= 1,
    uncastled: () => castlingSide(position, shown) && !castlingSide(position, played),
    development: () =>
      shown.from === square && next.board[color].has(square) && (square < 8 || square > 55),
    idleKing: () =>
      fromCentre(shown.to) < fromCentre(square) &&
      fromCentre(next.board.kingOf(color)) >= fromCentre(square),
    keySquare: () => first.board.king.has(shown.to) && Math.abs((shown.to % 8) - (square % 8)) <= 1,
    opposition: () => kingsAreOpposed(first),
    mateThreat: () => threatensMate(first, start.turn),
    doubleAttack: () => squares.length === 2 && attacksAll(),
    passedPawn: () => isPassed(start, square) && last.from === square,
    newPassedPawn: () => [...first.board[start.turn]].some((pawn) => isPassed(first, pawn)),
    kingAttack: () =>
      moves.some((_, ply) => ply % 2 === 0 && after(start, moves.slice(0, ply + 1)).isCheck()),
    pin: () => isPinned(first, square),
    threat: attacksAll,
    pawnRaid: () => attacksAll() || first.board.king.has(shown.to),
    check: () => first.isCheck(),
  }[flaw.reason];
  assert.ok(holds(), `${move} is faulted for ${flaw.reason} by ${moves}`);
}
