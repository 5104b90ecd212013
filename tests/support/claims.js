// Checks what the coach claims against chessops, which shares no code with it.
import assert from 'node:assert/strict';
import { attacks, between } from 'chessops/attacks';
import { Chess, normalizeMove } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { opposite, parseSquare, parseUci } from 'chessops/util';

const POINTS = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 100 };

export const positionOf = (fen) => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

/** The position after moves that must be legal. */
export function after(position, moves) {
  const next = position.clone();
  for (const uci of moves) {
    const move = normalizeMove(next, parseUci(uci));
    assert.ok(next.isLegal(move), `${uci} of ${moves} is legal`);
    next.play(move);
  }
  return next;
}

function standing(position, { square, color, piece }) {
  const found = position.board.get(parseSquare(square));
  assert.deepEqual([found?.color, found?.role], [color, piece], `the piece on ${square}`);
  return parseSquare(square);
}

const reach = ({ board }, square) => attacks(board.get(square), square, board.occupied);
const isAttacked = (position, square, by) =>
  position.kingAttackers(square, by, position.board.occupied).nonEmpty();

function lead({ board }, color) {
  const points = [...board].map(([, { role, color: own }]) => POINTS[role] * (own === color || -1));
  return points.reduce((sum, value) => sum + value);
}

function checkTactic(start, line, { reason, plies, attacker, targets, behind, ...rest }) {
  const position = after(start, line.slice(0, plies));
  const from = standing(position, attacker);
  const squares = targets.map((target) => standing(position, target));
  assert.equal(attacker.color, start.turn);
  assert.ok(targets.every(({ color }) => color !== start.turn));
  assert.ok(squares.every((square) => reach(position, from).has(square)));
  const move = parseUci(line[Math.max(plies - 1, 0)]);
  if (reason === 'fork') assert.ok(squares.length >= 2 && move.to === from);
  if (reason === 'discoveredAttack') {
    const before = after(start, line.slice(0, plies - 1));
    assert.ok(move.to !== from && squares.every((square) => !reach(before, from).has(square)));
  }
  if (reason === 'hangingPiece') {
    assert.deepEqual([move.from, move.to], [from, squares[0]]);
    const taken = after(start, line.slice(0, 1));
    assert.equal(rest.defended, isAttacked(taken, move.to, taken.turn));
  }
  if (reason === 'pin' || reason === 'skewer') {
    const blockers = between(from, standing(position, behind)).intersect(position.board.occupied);
    assert.deepEqual([...blockers], squares);
    assert.equal(POINTS[behind.piece] > POINTS[targets[0].piece], reason === 'pin');
  }
  if (reason === 'skewer') {
    const taken = after(start, line.slice(0, plies + 2));
    assert.equal(line[plies + 1].slice(2, 4), behind.square);
    const isFree = !isAttacked(taken, parseSquare(behind.square), taken.turn);
    assert.ok(isFree || POINTS[behind.piece] > POINTS[attacker.piece]);
  }
}

/**
 * @param start Where the line starts.
 * @param {string[]} line
 * @param payoff The facts of what it wins, or null.
 * @param {string[]} motifs
 * @param base From where material is counted.
 */
export function checkPayoff(start, line, payoff, motifs, base) {
  const end = after(start, line);
  const tactics = payoff?.tactics ?? [];
  const mates = payoff?.mateIn ? ['mate'] : [];
  assert.deepEqual(motifs, [...mates, ...tactics.map(({ reason }) => reason)]);
  if (!payoff) return;
  const spoken = [payoff.first, ...payoff.sequel].map(({ move }) => move);
  assert.deepEqual(spoken, line.slice(0, spoken.length));
  for (const tactic of tactics) checkTactic(start, line, tactic);
  if (payoff.mateIn) {
    if (payoff.mateIn <= 3) assert.ok(end.isCheckmate() && line.length === 2 * payoff.mateIn - 1);
    return;
  }
  const sum = (list) => list.reduce((total, { piece, count }) => total + POINTS[piece] * count, 0);
  const gain = lead(end, start.turn) - lead(base, start.turn);
  assert.equal(sum(payoff.won) - sum(payoff.given), gain);
  assert.ok(gain > 0);
}

/** The reason of a hint that wins nothing. */
export function checkPurpose(position, { move: uci, data: { reason, subject, mover } }) {
  const next = after(position, [uci]);
  const { from, to } = parseUci(uci);
  const them = opposite(position.turn);
  const square = subject && standing(position, subject);
  const pawnsOn = (file, pawns) => [...pawns].filter((pawn) => pawn % 8 === file);
  const isAhead = (pawn) => Math.sign((pawn >> 3) - (to >> 3)) === (them === 'black' ? 1 : -1);
  const blockers = (file) => pawnsOn(file, next.board.pieces(them, 'pawn')).filter(isAhead);
  assert.equal(standing(position, mover), from);
  const holds = {
    answerCheck: () => position.isCheck(),
    check: () => next.isCheck(),
    escape: () => square === from && isAttacked(position, from, them),
    defend: () => isAttacked(position, square, them) || position.epSquare !== undefined,
    attack: () => subject.color === them && reach(next, to).has(square),
    support: () => reach(next, to).has(square) && isAttacked(next, square, them),
    makeWay: () => reach(next, square).size() > reach(position, square).size(),
    develop: () => /^[a-h][18]/.test(uci) && ['knight', 'bishop'].includes(mover.piece),
    centre: () => mover.piece === 'pawn' && /[de][45]$/.test(uci),
    openFile: () => mover.piece === 'rook' && pawnsOn(to % 8, next.board.pawn).length === 0,
    passedPawn: () => [-1, 0, 1].every((step) => blockers((to % 8) + step).length === 0),
    capture: () => subject.color === them && !next.board[them].has(square),
    quiet: () => !next.isCheck() && next.board[them].equals(position.board[them]),
  }[reason];
  assert.ok(holds?.() ?? true, `${uci} is ${reason}`);
}
