import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { accepted, assertHas, assertThrowsCode, refused } from '../support/checks.js';
import { eventOf, eventTypes, said } from '../support/events.js';
import { click, gameAfter, newGame, play } from '../support/play.js';
import {
  CASTLING,
  CHECKMATED,
  FIFTY_MOVES_NEAR,
  FOOLS_MATE,
  KNIGHTS_OUT_AND_BACK,
  STALEMATED,
  START,
} from '../support/positions.js';
import { Referee } from '../support/referee.js';

const importFen = (game, fen) => accepted(game, { type: 'importFen', by: 'white', fen });
const BOARD = 'r3k3/8/8/8/4Pp2/8/8/4K2R';

const ACCEPTED = [
  ['a board alone', BOARD, 'w - - 0 1'],
  ['chess symbols in place of letters', '♜3♚3/8/8/8/4♙♟2/8/8/4♔2♖', 'w - - 0 1'],
  ['two fields', `${BOARD} b`, 'b - - 0 1'],
  ['three fields', `${BOARD} b Kq`, 'b Kq - 0 1'],
  ['four fields', `${BOARD} b Kq e3`, 'b Kq e3 0 1'],
  ['five fields', `${BOARD} b Kq - 12`, 'b Kq - 12 1'],
  ['six fields', `${BOARD} w q - 23 57`, 'w q - 23 57'],
  ['any space around and between', ` \t${BOARD}  b\tKq -   3 9\r\n`, 'b Kq - 3 9'],
  ['double quotes', `"${BOARD} b Kq - 3 9"`, 'b Kq - 3 9'],
  ['single quotes inside space', ` '${BOARD} b' `, 'b - - 0 1'],
  ['typographic quotes and a no-break space', `\u00a0“${BOARD} b K”`, 'b K - 0 1'],
  ['EPD operations', `${BOARD} b Kq - bm f3; id "a b c";`, 'b Kq - 0 1'],
  ['castling rights in another order', `${BOARD} w qK`, 'w Kq - 0 1'],
];

for (const [form, fen, fields] of ACCEPTED) {
  test(`a FEN is accepted with ${form}`, () => {
    const reply = importFen(newGame(), fen);
    assert.equal(reply.view.fen, `${BOARD} ${fields}`);
    assert.deepEqual(eventTypes(reply), ['imported']);
    assert.equal(newGame({ fen }).view().fen, reply.view.fen);
  });
}

const DROPPED = [
  ['a castling right without its rook', BOARD, 'w KQkq -', 'w Kq -', /castl/i],
  [
    'castling rights of a king that is not at home',
    'r2k3r/8/8/8/8/8/8/R3K2R',
    'w KQkq -',
    'w KQ -',
    /castl/i,
  ],
  [
    'a castling right with an enemy rook in the corner',
    '4k3/8/8/8/8/8/8/4KB1r',
    'w K -',
    'w - -',
    /castl/i,
  ],
  ['an en passant square with no pawn beyond it', BOARD, 'b - g3', 'b - -', /en passant/i],
  ['an en passant square for the wrong side', BOARD, 'w - e3', 'w - -', /en passant/i],
  [
    'an en passant square that is occupied',
    '4k3/8/8/8/4Pp2/4N3/8/4K3',
    'b - e3',
    'b - -',
    /en passant/i,
  ],
];

for (const [what, board, fields, kept, words] of DROPPED) {
  test(`${what} is dropped, and that is said`, () => {
    const fen = `${board} ${fields}`;
    const reply = importFen(newGame(), fen);
    assert.equal(reply.view.fen, `${board} ${kept} 0 1`);
    assert.match(eventOf(reply, 'fenAdjusted').text, words);
    assert.match(said({ events: newGame({ fen }).startEvents }), words);
  });
}

const REFUSED = [
  ['a single rank', '8', /rank/],
  ['seven ranks', '4k3/8/8/8/8/7P/4K3 w', /rank/],
  ['nine ranks', '4k3/8/8/8/8/8/8/7P/4K3 w', /rank/],
  ['a rank of seven squares', '4k3/8/6p/8/8/8/8/4K3 w', /square/],
  ['a rank of nine squares', '4k3/8/8p/8/8/8/8/4K3 w', /square/],
  ['a short last rank', '4k3/8/7p/8/8/8/8/4K2 w', /square/],
  ['an unknown letter', '4k3/8/8/3X4/8/8/8/4K3 w', /letter|character/],
  ['a letter of another script', '4k3/8/8/3Ф4/8/8/8/4K3 w', /letter|character/],
  ['no kings', '8/8/8/3r4/8/8/8/7R w', /king/],
  ['no black king', '8/8/8/3r4/8/8/8/7K w', /king/],
  ['two black kings', 'k3k3/8/8/3r4/8/8/8/7K w', /king/],
  ['a white pawn on the last rank', 'P3k3/8/8/8/8/8/8/4K3 w', /pawn/i],
  ['a white pawn on the first rank', '4k3/8/8/8/8/8/8/P3K3 w', /pawn/i],
  ['the side not to move in check', '4k3/8/8/8/7b/8/P7/4K3 b', /check/],
  ['kings side by side', '8/8/8/3kK3/8/8/P7/8 w', /check/],
  ['seventeen pieces a side', '4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w', /16|sixteen/],
  [
    'a ring of queens with over 256 moves',
    'QQQQQQnk/Q5pp/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w',
    /16|sixteen/,
  ],
  ['nine pawns a side', '4k3/pppppppp/p7/8/8/8/8/4K3 w', /9 pawns/],
  ['an unknown side to move', `${BOARD} x`, /side|turn|move/],
  ['unknown castling letters', `${BOARD} w XY`, /castling/],
  ['an en passant field that is no square', `${BOARD} w - z9`, /en passant/],
  ['a counter too large to hold', `${BOARD} w - - 0 99999999999999999999`, /count|number/],
  ['no text at all', ' ', /empty|rank/],
];

for (const [fault, fen, cause] of REFUSED) {
  test(`a FEN is refused, naming the cause, for ${fault}`, () => {
    const game = gameAfter('e4');
    click(game, 'e7');
    const error = refused(game, { type: 'importFen', by: 'black', fen }, 'bad_fen');
    assert.match(error.text, cause);
    assert.equal(typeof error.data.reason, 'string');
    assertThrowsCode(() => newGame({ fen }), 'bad_fen');
  });
}

test('an import replaces the position, its history, the selection and any request', () => {
  const game = gameAfter('e4 e5');
  click(game, 'g1');
  accepted(game, { type: 'requestUndo', by: 'black' });
  assertHas(importFen(game, CASTLING).view, {
    fen: CASTLING,
    startFen: CASTLING,
    moves: [],
    lastMove: null,
    selected: null,
    request: null,
  });
  refused(game, { type: 'requestUndo', by: 'white' }, 'nothing_to_undo');
});

test('positions from before an import do not count towards repetition', () => {
  const game = gameAfter(KNIGHTS_OUT_AND_BACK);
  importFen(game, START);
  assert.equal(play(game, KNIGHTS_OUT_AND_BACK).view.end, null);
});

test('an import brings a finished game back to life', () => {
  assertHas(importFen(gameAfter(FOOLS_MATE), START).view, { end: null, winner: null });
});

test('an import says whose turn it is, and that the king is in check', () => {
  const reply = importFen(newGame(), '4k3/8/8/8/B7/8/P7/4K3 b');
  assert.deepEqual(eventTypes(reply), ['imported', 'check']);
  assert.match(eventOf(reply, 'imported').text, /South/);
});

for (const [end, fen] of Object.entries({
  checkmate: CHECKMATED,
  stalemate: STALEMATED,
  insufficient_material: '8/8/3k4/8/8/3K4/8/8 w',
  fifty_moves: FIFTY_MOVES_NEAR.replace('99', '100'),
})) {
  test(`a position finished by ${end} ends the game at once`, () => {
    assert.equal(eventOf(importFen(newGame(), fen), 'end').data.reason, end);
    const game = newGame({ fen, turnSeconds: 30 });
    assert.equal(eventOf({ events: game.startEvents }, 'end').data.reason, end);
    assertHas(game.view(), { end, deadline: null });
  });
}

test('a written FEN names an en passant square only if the capture is legal', () => {
  const square = (moves, fen) => gameAfter(moves, { fen }).view().fen.split(' ')[3];
  assert.equal(square('e4'), '-');
  assert.equal(square('e4', '6k1/8/8/8/5p2/8/4P3/K4R2 w'), 'e3');
  assert.equal(square('e4', '5k2/8/8/8/5p2/8/4P3/K4R2 w'), '-');
});

test('a position with more moves than any real game can have keeps them all', () => {
  const fen = '2QQ1Qbk/Q4Qpp/2Q4Q/4Q3/1Q4Q1/3Q4/Q4Q2/K1Q4Q w - - 0 1';
  const { legal } = new Referee(fen);
  assert.ok(legal.length > 218);
  assert.deepEqual(newGame({ fen }).view().legal.toSorted(), legal);
  assert.equal(engine.perft(fen, 1), legal.length);
  assert.equal(engine.search({ fen, nodes: 20_000 }).mate, 1);
});
