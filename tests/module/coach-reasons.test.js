import assert from 'node:assert/strict';
import { test } from 'node:test';
import { after, claimedGain, matesIn, positionOf } from '../support/claims.js';
import { engine } from '../support/engine.js';

const nodes = 20000;
const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** The last of the moves, as its player hears of it. */
function judge(fen, line, options) {
  const moves = line.split(' ');
  const listener = after(positionOf(fen), moves.slice(0, -1)).turn;
  return engine.review({ fen, moves, from: moves.length - 1, nodes, listener, ...options })
    .moves[0];
}

for (const [name, fen, line, piece] of [
  ['by a player who is far behind', START, 'e2e4 e7e5 f1a6 b7a6 d1h5 b8c6 h5g5', 'queen on G5'],
  ['by a player who still mates', '4k3/8/8/8/8/8/8/R2QK2R w', 'd1d7', 'queen on D7'],
  ['where the best move mates far off', '4k3/8/4p3/8/8/8/7P/3QK3 w', 'd1d5', 'queen on D5'],
  [
    'to a pawn, with a queen to spare',
    '4k3/pp3ppp/4p3/8/8/2N5/PP3PPP/R2QK3 w',
    'c3d5',
    'knight on D5',
  ],
  [
    'by leaving it where it stands',
    'r2qk3/pp3ppp/8/8/3p4/2N5/PP3PPP/4K3 w',
    'h2h3',
    'knight on C3',
  ],
]) {
  test(`a piece given away ${name} is named, warned of and not accepted`, () => {
    const { verdict, text, warning, acceptable } = judge(fen, line);
    assert.match(verdict, piece.startsWith('queen') ? /blunder/ : /mistake|blunder/);
    assert.match(text, new RegExp(`^Your move \\d+, [^.]*, left your ${piece} `));
    assert.match(warning, new RegExp(`^That would leave your ${piece} `));
    assert.equal(acceptable, false);
  });
}

test('a piece that nothing could save is named, without blame or praise', () => {
  const { text, warning, acceptable } = judge('r3k3/2N3pp/8/8/8/8/6PP/1R2K2R b', 'e8d7');
  assert.match(text, /rook.* No move was clearly better\.$/);
  assert.ok(warning && acceptable);
});

test('a lost rook comes before a far mate', () => {
  const fen = '2r4r/3kb1pp/Q2p1n2/8/3n1q2/8/PKP3PP/3RR3 b';
  const { text, data } = judge(fen, 'c8a8', { nodes: 160000 });
  assert.match(text, /^Your move 1, rook to A8, [^.]*rook/);
  assert.doesNotMatch(text, /mate/);
  assert.ok(claimedGain(data.allowed) >= 2);
});

test('no move is called better that is mated as soon', () => {
  const fen = 'r7/4k1pp/3p1n2/8/3q4/8/PKP3PP/8 w';
  for (const effort of [200, 2000, 40000]) {
    const { data, best } = judge(fen, 'c2c3', { nodes: effort });
    assert.ok(!data.better || !matesIn(after(positionOf(fen), [best]), 2), `${best} at ${effort}`);
  }
});

for (const [reason, fen, line, words] of [
  [
    'recapture',
    START,
    'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 h7h6',
    /did not take back on C6\. You had pawn/,
  ],
  ['trappedPiece', '6k1/r3npp1/7p/ppp5/8/1B6/P1P2PPP/3R2K1 w', 'h2h3', /The bishop is trapped/],
  [
    'removedDefender',
    'r5k1/pp3pp1/5n1p/3b4/1P6/P1B3P1/5P1P/3R2K1 b',
    'b7b6',
    /gave away a (bishop|knight)/,
  ],
  ['overloadedDefender', '6k1/1n1r1pp1/7p/8/8/3b1B1P/5PP1/3R2K1 b', 'h6h5', /gave away a/],
  ['keySquare', '8/8/4k3/8/8/3K4/4P3/8 w', 'e2e4', /missed the king's step to a key square/],
  [
    'development',
    'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq',
    'g2g4',
    /left your knight on [BG]1 undeveloped/,
  ],
  ['passedPawn', '6k1/5ppp/8/3P4/8/8/r4PPP/3R2K1 w', 'h2h3', /missed the advance of a passed pawn/],
]) {
  test(`a review gives the reason ${reason}`, () => {
    const { data, text } = judge(fen, line);
    assert.equal((data.flaw ?? data.allowed.device).reason, reason);
    assert.match(text, words);
  });
}

test('a moment names whose move each is, in every language', async () => {
  const request = ['2r4k/pp6/8/3N4/8/8/PP6/1K6 b', 'h8g8'];
  for (const [locale, sides] of Object.entries({
    en: /^Black's move .*\. White has .*\. (Black could|Better for Black)/,
    es: /^La jugada 1 de las negras.*\. (Las negras podían|Mejor para las negras)/,
    sr: /^Crni, potez .*\. Beli ima: .*\. (Za|Bolje za) crnog/,
  })) {
    await engine.loadLocale(locale);
    const { text } = judge(...request, { locale, listener: 'both' });
    assert.match(text, sides);
  }
});

test('a better line stops at its point, and says it', () => {
  const { bestLine, point } = judge('2r3k1/pp6/8/3N4/8/8/PP6/1K6 w', 'a2a3');
  assert.match(bestLine.join(' '), /^d5e7 g8\w\w e7c8$/);
  assert.equal(point, 'The gain is a rook.');
});

test('a piece that hangs for several moves is one moment', () => {
  const fen = '4k3/pp3ppp/4p3/3N4/8/8/PP3PPP/4K3 w';
  const moves = ['a2a3', 'a7a6', 'h2h3', 'h7h6', 'g2g3', 'g7g6'];
  const { moments } = engine.review({ fen, moves, nodes });
  assert.deepEqual(moments.map((ply) => ply % 2).sort(), [0, 1]);
});

test('a moment is only what a player of that rating could see', () => {
  // It misses a queen sacrifice that smothers the king.
  const request = { fen: 'r4r1k/pp4pp/7N/3Q4/q7/7P/5PPK/8 w', moves: ['h6f5'], nodes };
  const momentsAt = (rating) => engine.review({ ...request, rating }).moments;
  assert.deepEqual([momentsAt(400), momentsAt(2400)], [[], [0]]);
});

test('a piece thrown after one that is lost anyway is a fault of its own', () => {
  const fen = '1N2kb1r/p6p/1p3p2/5np1/N7/PB6/1PP1bPPP/2KRR3 b k - 2 19';
  const [{ acceptable, warning }] = engine.review({ fen, moves: ['f5d4'] }).moves;
  assert.equal(acceptable, false);
  assert.match(warning, /knight/);
});

test('taking back is not told as a gain', () => {
  const moves = 'd2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c1g5 f8e7 g5f6 a7a6'.split(' ');
  assert.equal(engine.review({ moves, from: 9 }).moves[0].point, 'It takes back.');
});

test('a long barter is not named piece by piece, since the loser chooses the pieces', () => {
  const fen = 'r1bqr1k1/ppp2ppp/5n2/4b3/1P1n4/P5P1/1BP1NPBP/RN1Q1RK1 b - - 1 13';
  assert.doesNotMatch(engine.review({ fen, moves: ['c8g4'] }).moves[0].text, /wins a queen/);
});
