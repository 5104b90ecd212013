import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { eventOf, eventTypes, said } from '../support/events.js';
import { gameAfter, newGame, play } from '../support/play.js';
import {
  COLORS,
  FIFTY_MOVES_NEAR,
  FOOLS_MATE,
  KNIGHTS_OUT_AND_BACK,
} from '../support/positions.js';

const THIRD_OCCURRENCE = `${KNIGHTS_OUT_AND_BACK} ${KNIGHTS_OUT_AND_BACK}`;
const BY_CLAIM = { autoDraw: false, drawClaims: true };

function assertDrawn(reply, reason, words) {
  assertHas(reply.view, { end: reason, winner: null, legal: [] });
  const { text, sound, data } = eventOf(reply, 'end');
  assert.match(text, words);
  assert.match(text, /draw/i);
  assert.deepEqual([sound, data.reason], ['draw', reason]);
}

test('checkmate ends the game at once and names the winner', () => {
  const reply = play(newGame(), FOOLS_MATE);
  assert.deepEqual(eventTypes(reply), ['move', 'end']);
  assertHas(reply.view, { end: 'checkmate', winner: 'black', check: 'e1', legal: [] });
  const { text, sound, data } = eventOf(reply, 'end');
  assert.match(text, /checkmate.*South wins/is);
  assert.equal(sound, 'checkmate');
  assertHas(data, { reason: 'checkmate', winner: 'black', loser: 'white' });
});

test('no legal move without check is stalemate', () => {
  const reply = play(newGame({ fen: '5k2/5P2/4K3/8/8/8/8/8 w' }), 'Kf6');
  assertDrawn(reply, 'stalemate', /stalemate/i);
});

// In each, White's king takes the last rook, leaving the material that the row names.
const MATERIAL = [
  ['king against king', '7k/8/8/8/8/8/r7/K7 w', true],
  ['king and bishop against king', '7k/8/8/8/8/8/r7/K6B w', true],
  ['king and knight against king', '6nk/8/8/8/8/8/r7/K7 w', true],
  ['a bishop each on one colour', '2b4k/8/8/8/8/8/r7/K6B w', true],
  ['four bishops on one colour', 'b1b4k/8/8/8/8/8/r7/K4B1B w', true],
  ['knight against knight', '6nk/8/8/8/8/8/r7/K6N w', false],
  ['two knights against king', '7k/8/8/8/8/8/r7/K5NN w', false],
  ['bishops on opposite colours', '1b5k/8/8/8/8/8/r7/K6B w', false],
  ['a pair of bishops', '7k/8/8/8/8/8/r7/K5BB w', false],
  ['bishop against knight', '6nk/8/8/8/8/8/r7/K6B w', false],
  ['a single pawn', '7k/8/8/8/8/8/r6P/K7 w', false],
];

for (const [material, fen, drawn] of MATERIAL) {
  test(`${material} ${drawn ? 'is drawn' : 'plays on'}, whatever the auto-draw option`, () => {
    for (const autoDraw of [true, false]) {
      const reply = play(newGame({ fen, autoDraw }), 'Kxa2');
      if (drawn) assertDrawn(reply, 'insufficient_material', /material/i);
      else assert.equal(reply.view.end, null);
    }
  });
}

test('promoting the last pawn to a knight draws', () => {
  assert.equal(
    gameAfter('a8=N', { fen: '8/P7/7k/8/8/8/8/K7 w' }).view().end,
    'insufficient_material',
  );
});

test('the third occurrence draws, and the start position counts', () => {
  assertDrawn(play(newGame(), THIRD_OCCURRENCE), 'repetition', /repetition/i);
});

// A move after an ending is refused, so each of these also shows that the draw comes no sooner.
const REPETITIONS = [
  ['a set-up position counts', '3qk3/8/8/8/8/8/8/3QK3 b', 'Qc8 Qc1 Qd8 Qd1 Qc8 Qc1 Qd8 Qd1'],
  ['the routes may differ', undefined, 'Nh3 Na6 Nf4 Nc5 Nh3 Na6 Ng1 Nb8 Na3 Nf6 Nb1 Ng8'],
  [
    'the side to move counts',
    '7k/8/8/8/8/8/8/RK6 w',
    'Ra3 Kg8 Ra2 Kh8 Ra1 Kg8 Ra2 Kh8 Ra1 Kg8 Ra2',
  ],
  ['castling rights count', undefined, 'e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7'],
  [
    'an en passant square with no pawn to use it does not count',
    undefined,
    'h4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1',
  ],
  [
    'an en passant square for a pinned pawn does not count',
    '3k2n1/8/8/8/3p4/8/2P5/3R2K1 w',
    'c4 Nh6 Kh1 Ng8 Kg1 Nh6 Kh1 Ng8 Kg1',
  ],
  [
    'an en passant square that can be used counts',
    undefined,
    `e4 a6 e5 d5 ${THIRD_OCCURRENCE} Nf3`,
  ],
];

for (const [rule, fen, moves] of REPETITIONS) {
  test(`towards repetition, ${rule}`, () => {
    assert.equal(gameAfter(moves, { fen }).view().end, 'repetition');
  });
}

test('the hundredth quiet half-move draws, and no earlier one', () => {
  for (const clock of ['49', '50', '98']) {
    const fen = FIFTY_MOVES_NEAR.replace('99', clock);
    assert.equal(gameAfter('Re1', { fen }).view().end, null);
  }
  assertDrawn(play(newGame({ fen: FIFTY_MOVES_NEAR }), 'Re1'), 'fifty_moves', /fifty|50/i);
});

test('a pawn move or a capture starts the fifty moves again', () => {
  for (const move of ['f3', 'Rxd8']) {
    const view = gameAfter(move, { fen: FIFTY_MOVES_NEAR.replace('2r3k1', '3r2k1') }).view();
    assert.equal(view.end, null);
    assert.match(view.fen, / 0 70$/);
  }
});

test('checkmate outranks the fifty-move rule', () => {
  assert.equal(
    gameAfter('Rd8', { fen: '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 99 70' }).view().end,
    'checkmate',
  );
});

const CLAIMABLE = [
  ['repetition', undefined, THIRD_OCCURRENCE, 'e4', /repetition/i],
  ['fifty_moves', FIFTY_MOVES_NEAR, 'Re1', 'f6', /fifty|50/i],
];

for (const [reason, fen, moves, pawnMove, words] of CLAIMABLE) {
  test(`with auto-draw off, ${reason} is ignored and cannot be claimed`, () => {
    const game = gameAfter(moves, { fen, autoDraw: false });
    assert.equal(game.view().end, null);
    refused(game, { type: 'claimDraw', by: 'white' }, 'claims_off');
  });

  test(`with claims on, either player can claim ${reason}`, () => {
    for (const by of COLORS) {
      const game = gameAfter(moves, { fen, ...BY_CLAIM });
      assertDrawn(accepted(game, { type: 'claimDraw', by }), reason, words);
    }
  });

  test(`${reason} can be claimed only while it holds`, () => {
    const game = newGame({ fen, ...BY_CLAIM });
    refused(game, { type: 'claimDraw', by: 'white' }, 'nothing_to_claim');
    play(game, `${moves} ${pawnMove}`);
    refused(game, { type: 'claimDraw', by: 'white' }, 'nothing_to_claim');
  });
}

test('either player can resign at any time, and it is not called checkmate', () => {
  for (const [by, winner] of [COLORS, COLORS.toReversed()]) {
    const reply = accepted(newGame(), { type: 'resign', by });
    assertHas(reply.view, { end: 'resignation', winner, legal: [] });
    assert.equal(eventOf(reply, 'end').sound, 'resignation');
    assert.match(said(reply), /resigns/);
    assert.doesNotMatch(said(reply), /checkmate/i);
  }
});

test('an accepted offer is a draw by agreement', () => {
  const game = newGame();
  accepted(game, { type: 'offerDraw', by: 'white' });
  assertDrawn(accepted(game, { type: 'answer', by: 'black', accept: true }), 'agreement', /agree/i);
});
