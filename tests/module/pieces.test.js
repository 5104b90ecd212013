import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertHas, refused } from '../support/checks.js';
import { click, gameAfter, newGame, play, typed } from '../support/play.js';
import { BEFORE_EN_PASSANT, CASTLING } from '../support/positions.js';

const REACH = [
  [
    'a king moves one square in any direction',
    '7k/p7/8/8/3K4/8/8/8 w',
    'd4',
    'c3 c4 c5 d3 d5 e3 e4 e5',
  ],
  ['a king keeps away from the other king', '8/p7/3k4/8/3K4/8/8/8 w', 'd4', 'c3 c4 d3 e3 e4'],
  [
    'a queen moves along lines and diagonals up to a blocker',
    '7k/8/8/8/p2p4/8/8/Q2K4 w',
    'a1',
    'a2 a3 a4 b1 b2 c1 c3 d4',
  ],
  [
    'a rook moves along lines up to a blocker',
    '7k/8/8/1p6/8/8/1R2P3/7K w',
    'b2',
    'a2 b1 b3 b4 b5 c2 d2',
  ],
  [
    'a bishop moves along diagonals up to a blocker',
    '7k/8/8/4p3/8/P7/1B6/7K w',
    'b2',
    'a1 c1 c3 d4 e5',
  ],
  [
    'a knight jumps in an L over other pieces',
    '7k/8/8/2ppp3/2PNP3/2PPP3/8/7K w',
    'd4',
    'b3 b5 c2 c6 e2 e6 f3 f5',
  ],
  ['a pawn may advance two squares on its first move', '7k/8/8/8/8/8/3P4/7K w', 'd2', 'd3 d4'],
  [
    'a pawn that has moved advances one square, and never back',
    '7k/8/8/8/8/3P4/8/7K w',
    'd3',
    'd4',
  ],
  [
    'a pawn captures diagonally and not straight ahead',
    '7k/8/8/2ppp3/3P4/2p5/8/7K w',
    'd4',
    'c5 e5',
  ],
  ['a black pawn moves down the board', '7k/3p4/2P5/8/8/8/8/7K b', 'd7', 'c6 d5 d6'],
  ['a pawn on the edge does not capture round the board', '7k/8/p7/p7/p6P/8/8/7K w', 'h4', 'h5'],
  ['a pinned rook moves only along the pin', '7k/8/8/4r3/8/4R3/8/4K3 w', 'e3', 'e2 e4 e5'],
];

for (const [behaviour, fen, square, targets] of REACH) {
  test(behaviour, () => {
    assert.deepEqual(click(newGame({ fen }), square).view.targets.toSorted(), targets.split(' '));
  });
}

test('a capture removes the piece from the board', () => {
  const { pieces } = gameAfter('e4 d5 exd5').view();
  assert.equal(pieces.white.d5, 'pawn');
  assert.equal(pieces.black.d5, undefined);
  assert.equal(Object.keys(pieces.black).length, 15);
});

test('a check is met by moving the king, blocking or capturing, and by nothing else', () => {
  const view = newGame({ fen: '7k/8/8/4r3/8/8/1B5P/3NK3 w' }).view();
  assert.equal(view.check, 'e1');
  assert.deepEqual(view.legal.toSorted(), ['b2e5', 'd1e3', 'e1d2', 'e1f1', 'e1f2']);
});

test('only the king can answer a double check', () => {
  const { legal } = newGame({ fen: '4r2k/8/8/8/8/3n4/2Q5/4K3 w' }).view();
  assert.deepEqual(legal.toSorted(), ['e1d1', 'e1d2', 'e1f1']);
});

test('castling moves the king two squares and the rook to the square it crossed', () => {
  const fenAfter = (moves) => gameAfter(moves, { fen: CASTLING }).view().fen;
  assert.equal(fenAfter('e1g1 e8c8'), '2kr3r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w - - 2 2');
  assert.equal(fenAfter('e1c1 e8g8'), 'r4rk1/pppppppp/8/8/8/8/PPPPPPPP/2KR3R w - - 2 2');
});

test('castling is allowed while only the rook, or the square beside it, is attacked', () => {
  const { legal } = newGame({ fen: 'rr2k2r/8/8/8/8/8/8/R3K2R w KQ' }).view();
  assert.ok(legal.includes('e1c1'));
  assert.ok(legal.includes('e1g1'));
});

test('a rook that has moved loses the right on its own wing only', () => {
  const game = gameAfter('Rg1 a6 Rh1 a5', { fen: CASTLING });
  refused(game, typed(game, 'O-O'), 'illegal_move');
  assert.equal(play(game, 'O-O-O').view.pieces.white.c1, 'king');
});

test('a rook captured at home takes its castling right with it', () => {
  const game = gameAfter('Nxh1', { fen: '4k3/8/8/8/8/6n1/8/R3K2R b KQ' });
  assert.equal(game.view().fen, '4k3/8/8/8/8/8/8/R3K2n w Q - 0 2');
});

test('en passant removes the pawn that passed', () => {
  assertHas(gameAfter(`${BEFORE_EN_PASSANT} exd6`).view(), {
    fen: 'rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3',
    lastMove: { from: 'e5', to: 'd6' },
  });
});

test('en passant may capture a pawn that gives check', () => {
  const game = gameAfter('d4 exd3', { fen: '8/8/8/2k5/4p3/8/3P4/7K w' });
  assert.equal(game.view().fen, '8/8/8/2k5/8/3p4/8/7K w - - 0 2');
});

const NO_EN_PASSANT = [
  ['a move later', undefined, `${BEFORE_EN_PASSANT} h3 h6`, 'e5d6'],
  ['after two single steps', undefined, 'e4 d6 e5 d5', 'e5d6'],
  [
    'when both pawns leaving the rank would expose the king',
    '8/8/8/8/R3p2k/8/3P4/4K3 w',
    'd4',
    'e4d3',
  ],
  ['when it leaves a discovered check unanswered', '8/r2p3K/8/4P3/8/8/8/k7 b', 'd5', 'e5d6'],
];

for (const [when, fen, moves, capture] of NO_EN_PASSANT) {
  test(`en passant is refused ${when}`, () => {
    const game = gameAfter(moves, { fen });
    refused(game, typed(game, capture), 'illegal_move');
  });
}
