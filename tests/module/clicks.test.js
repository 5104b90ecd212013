import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { eventOf, eventTypes, said } from '../support/events.js';
import { click, clicked, newGame, play } from '../support/play.js';
import { CASTLING, START } from '../support/positions.js';

test('a click on an own piece selects it, and says the piece and its square', () => {
  const reply = click(newGame(), 'g1');
  const { text, sound, data } = eventOf(reply, 'selected');
  assert.match(text, /knight.*G1/i);
  assert.doesNotMatch(text, /no legal move/i);
  assert.equal(sound, 'pickUp');
  assertHas(data, { color: 'white', piece: 'knight', square: 'g1', stuck: false });
  assertHas(reply.view, { selected: 'g1', fen: START });
});

test('a piece with no legal move is selected, and said to have none', () => {
  const reply = click(newGame(), 'a1');
  assert.match(said(reply), /rook.*A1.*no legal move/i);
  assert.equal(eventOf(reply, 'selected').data.stuck, true);
  assertHas(reply.view, { selected: 'a1', targets: [] });
});

test('a second click on a legal square moves the piece', () => {
  assertHas(click(newGame(), 'e2', 'e4').view, {
    moves: ['e2e4'],
    lastMove: { from: 'e2', to: 'e4' },
    turn: 'black',
    selected: null,
    targets: [],
  });
});

test('a second click on an enemy piece captures it', () => {
  const reply = click(newGame(), 'e2', 'e4', 'd7', 'd5', 'e4', 'd5');
  assert.equal(eventOf(reply, 'move').data.captured, 'pawn');
});

test('a first click on an empty square says that it is empty', () => {
  const game = newGame();
  assert.match(refused(game, clicked(game, 'e4'), 'empty_square').text, /E4/);
});

test('a first click on an enemy piece says what stands there', () => {
  const game = newGame();
  assert.match(refused(game, clicked(game, 'b8'), 'enemy_piece').text, /knight/);
});

test('a click out of turn says so', () => {
  const error = refused(newGame(), { type: 'square', by: 'black', square: 'e7' }, 'not_your_turn');
  assert.match(error.text, /turn/);
});

for (const [how, command] of [
  ['a click on the same square', { type: 'square', square: 'e2' }],
  ['the cancel command', { type: 'cancel' }],
]) {
  test(`${how} cancels the selection`, () => {
    const game = newGame();
    click(game, 'e2');
    const reply = accepted(game, { ...command, by: 'white' });
    assert.match(said(reply), /cancelled/i);
    assert.equal(eventOf(reply, 'selectionCancelled').sound, 'putDown');
    assertHas(reply.view, { selected: null, targets: [], fen: START });
  });
}

test('a click on another own piece moves the selection to it', () => {
  const reply = click(newGame(), 'e2', 'b1');
  assert.deepEqual(eventTypes(reply), ['selected']);
  assert.equal(reply.view.selected, 'b1');
});

test('the king and then an own rook castles on that wing', () => {
  const { view } = click(newGame({ fen: CASTLING }), 'e1', 'h1', 'e8', 'a8');
  assert.deepEqual(view.moves, ['e1g1', 'e8c8']);
});

test('the king and then an own rook selects the rook where castling is illegal', () => {
  assertHas(click(newGame(), 'e1', 'h1').view, { selected: 'h1', moves: [] });
});

test('a rook and then the king never castles', () => {
  assertHas(click(newGame({ fen: CASTLING }), 'h1', 'e1').view, { selected: 'e1', moves: [] });
});

test('the targets of a king that can castle are the squares it would land on', () => {
  const { view } = click(newGame({ fen: CASTLING }), 'e1');
  assert.deepEqual(view.targets.toSorted(), ['c1', 'd1', 'f1', 'g1']);
});

test('after an illegal destination the selection stays for another try', () => {
  const game = newGame();
  click(game, 'e2');
  assert.equal(refused(game, clicked(game, 'e5'), 'illegal_move').sound, 'illegal');
  assert.deepEqual(click(game, 'e3').view.moves, ['e2e3']);
});

test('a typed move replaces the selection', () => {
  const game = newGame();
  click(game, 'e2');
  assertHas(play(game, 'd4').view, { moves: ['d2d4'], selected: null });
});

test('labels name the square and its piece, in brackets while selected', () => {
  const game = newGame();
  assertHas(game.view().labels, { e2: 'E2: white pawn', e4: 'E4', d8: 'D8: black queen' });
  assertHas(click(game, 'e2').view.labels, {
    e2: '[E2: white pawn]',
    d2: 'D2: white pawn',
    e4: 'E4',
  });
  assertHas(click(game, 'e4').view.labels, { e2: 'E2', e4: 'E4: white pawn' });
});
