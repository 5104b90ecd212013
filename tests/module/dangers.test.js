import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { eventOf, eventTypes, said } from '../support/events.js';
import { ask, gameAfter, newGame, play } from '../support/play.js';

const EXPLAINED = { listener: 'white', explain: true };
const THREATS = { type: 'ask', what: 'threats', by: 'white' };
const threatsIn = (fen) => accepted(newGame({ fen, ...EXPLAINED }), THREATS).events[0];
const squares = (pieces) => pieces.map(({ square }) => square);

const ENDANGERED = [
  ['an undefended knight is in danger', '4k3/8/8/r3N3/8/8/8/6K1 w', ['e5']],
  ['a defended knight is safe from a rook', '4k3/8/8/r3N3/3P4/8/8/6K1 w', []],
  ['a defended rook is in danger from a bishop', '6k1/6b1/8/4R3/3P4/8/8/6K1 w', ['e5']],
  ['an even trade is no danger', '6k1/3n4/8/4N3/3P4/8/8/7K w', []],
  ['a second rook behind the first counts', '3r2k1/3r4/8/8/3P4/8/8/3R2K1 w', ['d4']],
  ['a pinned defender is no defender', '6k1/b7/8/r3N3/3P4/8/8/6K1 w', ['d4', 'e5']],
  ['a pinned attacker is no attacker', '4k3/4n3/8/3P4/8/8/8/4R1K1 w', []],
  ['a pawn can be lost en passant', '4k3/8/8/8/3pP3/8/8/4K3 b - e3', ['e4']],
  ['a fork is told along with its check', '6k1/8/8/8/8/8/2n5/R3K3 w', ['a1']],
];

for (const [behaviour, fen, expected] of ENDANGERED) {
  test(behaviour, () => assert.deepEqual(squares(threatsIn(fen).data.endangered).sort(), expected));
}

test('a calm position is said to be calm', () => {
  assert.equal(said(accepted(newGame(EXPLAINED), THREATS)), 'Nothing of yours is in danger.');
});

test('pins to the king and to a dearer piece are told, and no others', () => {
  assert.match(
    threatsIn('4k3/8/8/b7/8/2N5/1P6/4K3 w').text,
    /^Your knight on C3 is pinned to the king by the black bishop on A5\.$/,
  );
  assert.match(threatsIn('7k/8/8/b7/8/2N5/1P6/4Q1K1 w').text, /pinned to the queen/);
  assert.deepEqual(threatsIn('7k/8/8/q7/8/2N5/1P6/4RK2 w').data.pins, []);
});

test('a threat of mate is named with its move, whoever is to move', () => {
  for (const turn of ['w', 'b']) {
    const { text, data } = threatsIn(`r5k1/8/8/8/8/8/5PPP/6K1 ${turn}`);
    assert.equal(text, 'Mate is threatened: rook from A8 to A1.');
    assert.equal(data.mate.move, 'a8a1');
  }
});

test('a pawn about to promote is a danger, unless it would only be taken', () => {
  assert.equal(threatsIn('6k1/8/8/8/8/8/1p6/6K1 w').text, 'A pawn threatens to promote on B1.');
  assert.deepEqual(threatsIn('6k1/8/8/8/8/8/1p6/5RK1 w').data.promotions, []);
});

test('a square is not called safe from en passant, or from a check through the king', () => {
  const attackers = (fen, square) => ask(newGame({ fen }), 'attackers', { square });
  assert.equal(
    attackers('4k3/8/8/3pP3/8/8/8/4K3 w - d6', 'd5'),
    'Black pawn on D5. It can be taken en passant. Not defended.',
  );
  assert.match(attackers('6k1/8/8/8/r3K3/8/8/7R w', 'f4'), /attacked by the black rook on A4/);
});

test('a pinned piece is not said to attack what it cannot take', () => {
  const game = newGame({ fen: '4k3/8/4r3/8/3Q4/8/8/4R1K1 b', ...EXPLAINED });
  assert.deepEqual(eventTypes(play(game, 'Re4')), ['move']);
});

const EFFECTS = [
  [
    'k7/1b6/2n5/8/8/7K/2Q3R1/8 b',
    'Nd4',
    'It attacks your queen on C2. The bishop on B7 now attacks your rook on G2.',
  ],
  ['k7/1b6/2n5/8/8/7K/6R1/8 b', 'Na5', 'The bishop on B7 now attacks your rook on G2.'],
  ['k7/8/2n5/8/8/7K/2R1R3/8 b', 'Nd4', 'It attacks your rook on C2 and your rook on E2.'],
  ['k4b2/8/8/8/8/2N5/1P6/4K3 b', 'Bb4', 'It pins your knight on C3 to the king.'],
  ['k7/7r/8/8/8/8/5PPP/6K1 b', 'Rb7', 'It threatens mate on B1.'],
  ['4k2r/8/8/8/8/5B2/8/K7 b k', 'O-O', 'It attacks your bishop on F3.'],
];

for (const [fen, move, sentence] of EFFECTS) {
  test(`after the opponent's ${move}: ${sentence}`, () => {
    assert.equal(eventOf(play(newGame({ fen, ...EXPLAINED }), move), 'effects').text, sentence);
  });
}

test('an attack that was already there, or on a defended pawn, is not news', () => {
  assert.deepEqual(
    eventTypes(play(newGame({ fen: 'k2r4/8/8/8/8/3N4/2P5/7K b', ...EXPLAINED }), 'Rd7')),
    ['move'],
  );
  assert.deepEqual(eventTypes(play(gameAfter('e4 e5 Nc3', EXPLAINED), 'Nf6')), ['move']);
});

test('an attack that wins nothing is told only in the detailed style, but stays in the data', () => {
  const after = (fen, move, style) => play(newGame({ fen, style, ...EXPLAINED }), move);
  const guarded = 'k6r/8/8/8/8/3N4/2P5/6K1 b';
  assert.deepEqual(eventTypes(after(guarded, 'Rd8')), ['move']);
  assert.match(said(after(guarded, 'Rd8', 'detailed')), /It attacks your knight on D3\.$/);
  const { text, data } = eventOf(after('k2B4/8/r7/8/8/3N4/2P5/6K1 b', 'Rd6'), 'effects');
  assert.equal(text, 'It attacks your bishop on D8.');
  assert.deepEqual(squares(data.attacks), ['d8', 'd3']);
});

test('with coordinates off, what a move changed has no squares either', () => {
  const game = newGame({ fen: EFFECTS[1][0], showCoordinates: false, ...EXPLAINED });
  assert.equal(eventOf(play(game, 'Na5'), 'effects').text, 'The bishop now attacks your rook.');
});

test('moves are explained by default, but not one’s own, and not once that is turned off', () => {
  const game = engine.newGame({ listener: 'white' });
  assert.deepEqual(eventTypes(play(game, 'e4 Nf6')), ['move', 'effects']);
  assert.deepEqual(eventTypes(play(game, 'e5')), ['move']);
  game.setSpeech({ explain: false });
  assert.deepEqual(eventTypes(play(game, 'Ng4')), ['move']);
});

test('with aids off there are no threats and no explanations, but the board can be asked about', () => {
  const game = gameAfter('e4', { ...EXPLAINED, aids: false });
  assert.deepEqual(eventTypes(play(game, 'Nf6')), ['move']);
  refused(game, THREATS, 'aids_off');
  assert.match(ask(game, 'attackers', { square: 'e4' }), /Attacked by knight on F6/);
});

test('check names every checking piece, to both players', () => {
  const checkFor = (listener) =>
    eventOf(play(newGame({ fen: 'k3r3/8/8/4n3/8/8/8/4K3 b', listener }), 'Nf3'), 'check').text;
  assert.equal(
    checkFor('white'),
    'Double check! You are in check from the rook on E8 and the knight on F3.',
  );
  assert.equal(checkFor('black'), 'Double check from the rook on E8 and the knight on F3!');
});
