import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { eventOf, eventTypes, said } from '../support/events.js';
import { ask, click, newGame, play } from '../support/play.js';
import { PROMOTION } from '../support/positions.js';

function promoting() {
  const game = newGame({ fen: PROMOTION });
  click(game, 'a7', 'a8');
  return game;
}

test('a pawn on the last rank waits for a choice, and the choices are spoken', () => {
  const reply = click(newGame({ fen: PROMOTION }), 'a7', 'a8');
  assert.deepEqual(eventTypes(reply), ['promotionPending']);
  assert.match(said(reply), /queen.*rook.*bishop.*knight/is);
  assertHas(reply.view, { promotion: { from: 'a7', to: 'a8' }, fen: PROMOTION, moves: [] });
});

for (const [piece, letter] of Object.entries({ queen: 'q', rook: 'r', bishop: 'b', knight: 'n' })) {
  test(`a pawn can become a ${piece}`, () => {
    const reply = accepted(promoting(), { type: 'promote', by: 'white', piece });
    assertHas(reply.view, { moves: [`a7a8${letter}`], promotion: null, selected: null });
    assert.equal(reply.view.labels.a8, `A8: white ${piece}`);
    const { text, sound, data } = eventOf(reply, 'promotion');
    assert.ok(text.includes(piece), text);
    assertHas({ sound, ...data }, { sound: 'promotion', piece, square: 'a8' });
  });
}

test('a pawn cannot become a king or stay a pawn', () => {
  for (const piece of ['king', 'pawn']) {
    refused(promoting(), { type: 'promote', by: 'white', piece }, 'bad_command');
  }
});

test('a black pawn promotes on the first rank', () => {
  const game = newGame({ fen: '4k3/8/8/8/8/K7/6p1/8 b' });
  click(game, 'g2', 'g1');
  const { view } = accepted(game, { type: 'promote', by: 'black', piece: 'rook' });
  assert.equal(view.pieces.black.g1, 'rook');
});

test('a cancelled promotion leaves the player free to play something else', () => {
  const game = promoting();
  const reply = accepted(game, { type: 'cancel', by: 'white' });
  assert.match(eventOf(reply, 'promotionCancelled').text, /cancelled/i);
  assertHas(reply.view, { promotion: null, selected: null, fen: PROMOTION });
  assert.deepEqual(play(game, 'f3').view.moves, ['f2f3']);
});

test('the board can be read while a promotion is pending', () => {
  const game = promoting();
  assert.equal(ask(game, 'board'), ask(newGame({ fen: PROMOTION }), 'board'));
  assert.notEqual(game.view().promotion, null);
});

test('a typed promotion without a piece leaves the promotion pending', () => {
  for (const [text, to] of Object.entries({ a8: 'a8', a7a8: 'a8', axb8: 'b8', 'pa7-b8': 'b8' })) {
    const { view } = play(newGame({ fen: PROMOTION }), text);
    assertHas(view, { promotion: { from: 'a7', to }, fen: PROMOTION });
  }
});

test('the four promotions on a square are one target', () => {
  assert.deepEqual(click(newGame({ fen: PROMOTION }), 'a7').view.targets.toSorted(), ['a8', 'b8']);
});
