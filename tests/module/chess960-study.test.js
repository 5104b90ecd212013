// Chess960 outside a game: PGN, the search and the coach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertHas, assertThrowsCode } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { onlyGame } from '../support/pgn.js';
import { START } from '../support/positions.js';
import { NEEDS_SHARED_DATA, sharedLines } from '../support/shared-data.js';

const variant = 'chess960';
const nodes = 5000;
const SWAPPING = 'nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1';
const KING_STAYS_AND_MATES = '4rkr1/4p1p1/8/8/8/8/8/6KR w K - 0 1';
const from = (fen, moves) => `[FEN "${fen}"]\n\n${moves}`;

test('PGN is read as Chess960 under each of its names, and written under one', () => {
  for (const name of ['Chess960', 'chess 960', 'Fischerandom', 'Fischer Random', 'wild/fr']) {
    const game = onlyGame(`[Variant "${name}"]\n${from(SWAPPING, '1. O-O O-O *')}`);
    assertHas(game, { variant, moves: ['f1g1', 'f8g8'], error: undefined });
    assert.deepEqual(game.pgn.match(/^\[Variant.*/gm), ['[Variant "Chess960"]']);
    assert.match(game.pgn, /1\. O-O O-O/);
  }
});

test('Chess960 from the usual array still castles as king takes rook, and keeps its FEN', () => {
  const game = onlyGame('[Variant "Chess960"]\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O *');
  assert.equal(game.moves.at(-1), 'e1h1');
  assert.ok(game.pgn.includes(`[FEN "${START}"]`));
});

test('without its tag, Chess960 is known by its array, its rights or its castling', () => {
  assertHas(onlyGame(from(SWAPPING, '1. e4 *')), { variant, startFen: SWAPPING });
  assertHas(onlyGame(from('4k3/8/8/8/8/8/8/1RK5 w B', '1. Rb2 *')), { variant });
  assertHas(onlyGame(from(KING_STAYS_AND_MATES, '1. O-O# 1-0')), { variant, moves: ['g1h1'] });
});

test('a careless castling field does not make a standard game Chess960', () => {
  const game = onlyGame(from('r2k3r/8/8/8/8/8/8/R3K2R w KQkq', '1. O-O Kc7 *'));
  assertHas(game, { variant: undefined, moves: ['e1g1', 'd8c7'] });
});

test('a FEN names a castling rook by its file only if another stands further out', () => {
  const written = (rights) => onlyGame(from(`rr2k3/8/8/8/8/8/8/1R2K1RR w ${rights}`, '*')).fen;
  assert.match(written('GBb'), / GQb /);
  assert.match(written('HBa'), / KQq /);
});

test('a rook that shields the king’s new square cannot castle', () => {
  const { error } = onlyGame(from('4k3/8/8/8/8/8/8/rRK5 w B', '1. O-O-O *'));
  assert.match(error.text, /C1/);
});

test('the reports of faults in other PGN readers hold', NEEDS_SHARED_DATA, () => {
  const reports = sharedLines('reports-rules.jsonl').map((line) => JSON.parse(line));
  for (const { input, expect } of reports.filter(({ kind }) => kind === 'pgn')) {
    const { games } = engine.readPgn(input);
    const [{ moves, fen, error }] = games;
    assertHas({ accepted: !error, games: games.length, plies: moves.length, fen }, expect);
  }
});

test('from level 3, each finds a mate by castling in which the king stays', () => {
  for (let level = 3; level <= 10; level++) {
    const found = engine.search({ fen: KING_STAYS_AND_MATES, variant, level, nodes });
    assertHas(found, { move: 'g1h1', mate: 1 });
  }
});

test('an unknown variant is refused', () => {
  for (const call of ['search', 'hint', 'review']) {
    assertThrowsCode(() => engine[call]({ variant: 'atomic', moves: [], nodes }), 'bad_option');
  }
});

test('a hint to castle says where the king and the rook end', () => {
  for (const [fen, move, wing, king, rook] of [
    [SWAPPING, 'f1g1', 'kingside', 'G1', 'F1'],
    ['rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R b KQkq', 'b8a8', 'queenside', 'C8', 'D8'],
    ['r5kr/pppppppp/8/8/8/8/PPPPPPPP/R5KR w KQkq', 'g1h1', 'kingside', 'G1', 'F1'],
  ]) {
    const hint = engine.hint({ fen, variant, move, nodes });
    assert.equal(hint.move, move);
    assert.equal(
      hint.steps[2],
      `Castling ${wing}. The king ends on ${king}, and the rook on ${rook}.`,
    );
  }
});

test('a review names a missed mate by castling, and takes castling for no capture', () => {
  const review = (fen, moves) => engine.review({ fen, variant, moves, nodes }).moves;
  const [missed] = review(KING_STAYS_AND_MATES, ['g1g2']);
  assert.equal(missed.best, 'g1h1');
  assert.match(missed.text, /castling kingside/i);
  const [castled] = review(SWAPPING, ['f1g1']);
  assert.equal(castled.move, 'f1g1');
  assert.doesNotMatch(castled.text, /takes|captur/);
});
