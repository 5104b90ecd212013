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

export function standing(position, { square, color, piece }) {
  const found = position.board.get(parseSquare(square));
  assert.deepEqual([found?.color, found?.role], [color, piece], `the piece on ${square}`);
  return parseSquare(square);
}

export const reach = ({ board }, square) => attacks(board.get(square), square, board.occupied);
export const isAttacked = (position, square, by) =>
  position.kingAttackers(square, by, position.board.occupied).nonEmpty();

export function lead({ board }, color) {
  const points = [...board].map(([, { role, color: own }]) => POINTS[role] * (own === color || -1));
  return points.reduce((sum, value) => sum + value);
}

const successors = (position) =>
  [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = position.board.pawn.has(from) && (to < 8 || to > 55);
      return (promotes ? ['queen', 'knight'] : [undefined]).map((promotion) => {
        const next = position.clone();
        next.play({ from, to, promotion });
        return next;
      });
    }),
  );

/** By trying every move. */
export const matesIn = (position, moves) =>
  moves > 0 && successors(position).some((next) => isMatedIn(next, moves - 1));

function isMatedIn(position, moves) {
  if (moves === 0 || !position.hasDests()) return position.isCheckmate();
  return successors(position).every((next) => matesIn(next, moves));
}

const worth = (list) => list.reduce((total, { piece, count }) => total + POINTS[piece] * count, 0);
export const claimedGain = ({ won, given }) => worth(won) - worth(given);

function checkDevice(start, line, { reason, prize, defender }) {
  const square = standing(start, prize);
  if (reason === 'trappedPiece') {
    const hunted = after(start, line.slice(0, 1));
    const moved = successors(hunted).filter(({ board }) => !board[prize.color].has(square));
    const refuge = ({ board }) => board[prize.color].diff(hunted.board[prize.color]).first();
    assert.ok(isAttacked(hunted, square, start.turn));
    assert.ok(moved.every((next) => isAttacked(next, refuge(next), start.turn)));
    return;
  }
  const guard = standing(start, defender);
  assert.ok(reach(start, guard).has(square));
  assert.ok(parseUci(line[0]).to === guard || parseUci(line[1]).from === guard);
  if (line.length > 2 && parseUci(line[0]).to !== guard) assert.equal(parseUci(line[2]).to, square);
  if (reason === 'overloadedDefender') assert.ok(reach(start, guard).has(parseUci(line[0]).to));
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
  if (payoff.device) checkDevice(start, line, payoff.device);
  if (payoff.mateIn) {
    assert.ok(payoff.mateIn <= 5);
    if (payoff.mateIn === 2) assert.ok(isMatedIn(after(start, line.slice(0, 1)), 1));
    if (payoff.mateIn <= 3) assert.ok(end.isCheckmate() && line.length === 2 * payoff.mateIn - 1);
    return;
  }
  const gain = lead(end, start.turn) - lead(base, start.turn);
  assert.equal(claimedGain(payoff), gain);
  assert.ok(gain > 0);
}

/** Whether no enemy pawn is ahead of this one, on its file or beside it. */
export function isPassed({ board }, square) {
  const { color, role } = board.get(square);
  const bars = (pawn) =>
    Math.abs((pawn % 8) - (square % 8)) <= 1 &&
    Math.sign((pawn >> 3) - (square >> 3)) === (color === 'white' ? 1 : -1);
  return role === 'pawn' && ![...board.pieces(opposite(color), 'pawn')].some(bars);
}

/** Whether an enemy's line runs through this piece alone to a dearer one. */
export function isPinned({ board }, square) {
  const { color, role } = board.get(square);
  const cleared = board.occupied.without(square);
  return [...board[opposite(color)]].some((pinner) =>
    [...attacks(board.get(pinner), pinner, cleared).intersect(board[color])].some(
      (behind) =>
        between(pinner, behind).has(square) && POINTS[board.getRole(behind)] > POINTS[role],
    ),
  );
}

export function kingsAreOpposed({ board }) {
  const apart = Math.abs(board.kingOf('white') - board.kingOf('black'));
  return (apart === 2 || apart === 16) && board.king.union(board.pawn).equals(board.occupied);
}

/** Were it this side's turn. */
export function threatensMate(position, color) {
  const turned = Object.assign(position.clone(), { turn: color, epSquare: undefined });
  return matesIn(turned, 1);
}

/** What a move is said to be for, where it wins nothing. */
export function checkPurpose(position, uci, { reason, subject }) {
  const next = after(position, [uci]);
  const { from, to } = parseUci(uci);
  const them = opposite(position.turn);
  const square = subject && standing(position, subject);
  const pawnsOn = (file, pawns) => [...pawns].filter((pawn) => pawn % 8 === file);
  const mover = { piece: position.board.getRole(from) };
  const ahead = square + (subject?.color === 'white' ? 8 : -8);
  const kingsRoom = (at) => Object.assign(at.clone(), { turn: subject.color }).dests(square).size();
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
    passedPawn: () => isPassed(next, to),
    opposition: () => kingsAreOpposed(next),
    keySquare: () => mover.piece === 'king' && Math.abs((to % 8) - (square % 8)) <= 1,
    threatenMate: () => threatensMate(next, position.turn),
    stopMate: () => threatensMate(position, them) && !matesIn(next, 1),
    pin: () => isPinned(next, square),
    unpin: () => isPinned(position, square),
    press: () => subject.color === them && reach(next, to).has(square),
    blockade: () => isPassed(next, square) && reach(next, to).with(to).has(ahead),
    escort: () => isPassed(next, square) && reach(next, to).has(ahead),
    confine: () =>
      position.castles.castlingRights.nonEmpty() || kingsRoom(next) < kingsRoom(position),
    cover: () => reach(next, to).has(square) && !isAttacked(position, square, position.turn),
    capture: () => subject.color === them && !next.board[them].has(square),
    quiet: () => !next.isCheck() && next.board[them].equals(position.board[them]),
  }[reason];
  assert.ok(holds?.() ?? true, `${uci} is ${reason}`);
}
