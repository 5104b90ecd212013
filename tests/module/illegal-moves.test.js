import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertSpeakable, refused } from '../support/checks.js';
import { click, clicked, gameAfter, newGame, typed } from '../support/play.js';
import { BEFORE_EN_PASSANT, CASTLING, PROMOTION, SQUARES, START } from '../support/positions.js';

const PINNED = /pinned/;
const IN_CHECK = /in check/;
const BLOCKED = /blocked/;
const ATTACKED = /attack/;
const RIGHT_LOST = /right to castle/;
const NOT_THAT_WAY = /does not move that way/;

// Each row: the case, a position, the move, what must be said, and the square that must be named.
const REASONS = [
  ['a pinned knight', '4r2k/8/8/8/8/8/4N3/4K3 w', 'e2c3', PINNED],
  ['a pinned rook leaving its line', '4r2k/8/8/8/8/8/4R3/4K3 w', 'e2a2', PINNED],
  ['a pawn pinned on a diagonal', '7k/8/8/b7/8/8/3P4/4K3 w', 'd2d3', PINNED],
  ['a move that ignores a check', '4r2k/8/8/8/8/8/P7/4K3 w', 'a2a3', IN_CHECK],
  ['a capture of one of two checkers', '4r2k/8/8/8/8/3n4/2Q5/4K3 w', 'c2d3', IN_CHECK],
  ['a rook behind its own pawn', START, 'a1a5', BLOCKED, 'a2'],
  ['a bishop behind its own pawn', START, 'f1b5', BLOCKED, 'e2'],
  ['a queen behind two pieces', '7k/8/3p4/8/3p4/8/8/3QK3 w', 'd1d8', BLOCKED, 'd4'],
  ['a pawn jumping a piece', '7k/8/8/8/8/2n5/2P5/7K w', 'c2c4', BLOCKED, 'c3'],
  ['a pawn capturing straight ahead', '7k/8/8/2p5/2P5/8/8/7K w', 'c4c5', BLOCKED, 'c5'],
  ['a king stepping into attack', '3r3k/8/8/8/8/8/8/4K3 w', 'e1d2', ATTACKED, 'd2'],
  ['a king backing along the line of a check', '4r2k/8/8/8/8/8/4K3/8 w', 'e2e1', ATTACKED, 'e1'],
  ['a king taking a defended piece', '4r2k/8/8/8/8/8/4p3/4K3 w', 'e1e2', ATTACKED, 'e2'],
  ['castling out of check', 'k3r3/8/8/8/8/8/8/4K2R w K', 'e1g1', IN_CHECK],
  ['castling through attack', 'k4r2/8/8/8/8/8/8/4K2R w K', 'e1g1', ATTACKED, 'f1'],
  ['castling into attack', 'r3k3/8/8/8/8/8/8/2R4K b q', 'e8c8', ATTACKED, 'c8'],
  ['castling with a bishop in between', 'k7/8/8/8/8/8/8/4KB1R w K', 'e1g1', BLOCKED, 'f1'],
  ['castling with a knight beside the rook', '7k/8/8/8/8/8/8/RN2K3 w Q', 'e1c1', BLOCKED, 'b1'],
  ['castling without the right', 'k7/8/8/8/8/8/8/4K2R w -', 'e1g1', RIGHT_LOST],
  ['a knight moving straight', START, 'g1g3', NOT_THAT_WAY],
  ['a rook moving diagonally', '7k/8/8/8/8/8/8/R3K3 w', 'a1c3', NOT_THAT_WAY],
  ['a bishop moving straight', '7k/p7/8/8/8/8/8/2B1K3 w', 'c1c4', NOT_THAT_WAY],
  ['a king going from e1 to g5 while it could castle', CASTLING, 'e1g5', NOT_THAT_WAY],
  ['a pawn moving three squares', START, 'e2e5', NOT_THAT_WAY],
  [
    'a pawn moving two squares after its first move',
    '7k/8/8/8/8/4P3/8/4K3 w',
    'e3e5',
    /two squares/,
  ],
  ['a pawn moving diagonally with nothing to take', START, 'e2d3', /only to capture/],
  ['a pawn moving backward', '7k/8/8/8/4P3/8/8/4K3 w', 'e4e3', NOT_THAT_WAY],
];

for (const [name, fen, move, reason, square] of REASONS) {
  test(`the player is told why not, clicking or typing: ${name}`, () => {
    const game = newGame({ fen });
    const error = refused(game, typed(game, move), 'illegal_move');
    assert.match(error.text, reason);
    if (square) {
      assert.equal(error.data.square, square);
      assert.ok(error.text.includes(square.toUpperCase()), error.text);
    }
    click(game, move.slice(0, 2));
    const forClick = refused(game, clicked(game, move.slice(2)), 'illegal_move');
    assert.deepEqual(forClick.data, { ...error.data, nearest: [] });
    assert.ok(error.text.startsWith(forClick.text), forClick.text);
  });
}

test('a king that has moved and come back cannot castle', () => {
  const game = gameAfter('Kf1 a6 Ke1 a5', { fen: CASTLING });
  assert.match(refused(game, typed(game, 'O-O'), 'illegal_move').text, RIGHT_LOST);
  assert.match(refused(game, typed(game, 'O-O-O'), 'illegal_move').text, RIGHT_LOST);
});

test('a move typed without its start square is told why as well', () => {
  const pinned = newGame({ fen: '4r2k/8/8/8/8/8/4N3/4K3 w' });
  assert.match(refused(pinned, typed(pinned, 'Nc3'), 'illegal_move').text, PINNED);
  const start = newGame();
  assert.equal(refused(start, typed(start, 'Bb5'), 'illegal_move').data.square, 'e2');
  assert.equal(refused(start, typed(start, 'O-O'), 'illegal_move').data.square, 'f1');
});

test('an illegal promotion is refused before a piece is asked for', () => {
  const game = newGame({ fen: 'k7/r3P2K/8/8/8/8/8/8 w' });
  assert.match(refused(game, typed(game, 'e7e8'), 'illegal_move').text, PINNED);
});

const CROWDED_POSITIONS = {
  'the start': START,
  'a promotion': PROMOTION,
  'an en passant': gameAfter(BEFORE_EN_PASSANT).view().fen,
  'a check': gameAfter('e4 e5 f4 Qh4').view().fen,
  'pins and spoilt castling': 'r3k2r/p1pn1ppp/1N2q3/1B4B1/3P4/8/PPP1R1PP/4K3 b kq',
};

for (const [name, fen] of Object.entries(CROWDED_POSITIONS)) {
  test(`every illegal pair of squares gets a whole sentence in ${name}`, () => {
    const game = newGame({ fen });
    const { legal, turn, pieces } = game.view();
    const possible = new Set(legal.map((move) => move.slice(0, 4)));
    // The king onto its own rook is another way to write castling.
    const isCastling = (from, to) => pieces[turn][from] === 'king' && pieces[turn][to] === 'rook';
    for (const from of SQUARES) {
      for (const to of SQUARES) {
        if (possible.has(from + to) || isCastling(from, to)) continue;
        const { ok, error } = game.send({ type: 'move', by: turn, text: from + to });
        assert.equal(ok, false, from + to);
        assertSpeakable(error.text);
        if (pieces[turn][from]) assert.equal(error.code, 'illegal_move', from + to);
      }
    }
  });
}

test('a typed pawn move that names no pawn blames none', () => {
  const refusalOf = (text) => newGame().send({ type: 'move', by: 'white', text }).error.text;
  assert.match(refusalOf('exd5'), /No pawn of yours can go to D5 that way/);
  assert.match(refusalOf('e2'), /Your pawn is already on E2/);
});
