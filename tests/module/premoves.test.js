import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { eventTypes, said } from '../support/events.js';
import { ask, newGame, play, undo } from '../support/play.js';

const OPTIONS = { clock: { seconds: 60 }, listener: 'white', premoves: true };
const PROMOTING = '7k/P7/8/8/8/8/8/K7 b';

/** White listens, and Black is to move. */
function waiting(moves, options) {
  const game = newGame({ ...OPTIONS, ...options });
  if (moves) play(game, moves);
  return game;
}

const move = (text) => ({ type: 'move', by: 'white', text });
const square = (name) => ({ type: 'square', by: 'white', square: name });
const click = (game, ...names) => names.map((name) => accepted(game, square(name))).at(-1);
const CANCEL = { type: 'cancel', by: 'white' };
const PLAY = { type: 'playPremove', by: 'white' };

test('a premove needs the option, clocks and one listener', () => {
  for (const options of [{ premoves: false }, { clock: null }, { listener: 'both' }])
    refused(waiting('e4', options), move('Nf3'), 'not_your_turn');
  refused(waiting('e4 e5'), { type: 'move', by: 'black', text: 'Nf6' }, 'not_your_turn');
});

test('two clicks make one, which is heard, and is no part of the game until it is played', () => {
  const game = waiting('e4');
  const [save, { revision }] = [game.save(), game.view()];
  const picked = click(game, 'g1');
  assert.equal(said(picked), 'Premove. Knight on G1 selected.');
  assertHas(picked.view, { selected: 'g1', targets: ['e2', 'f3', 'h3'] });
  assert.equal(game.preview(square('f3')).fact, null);
  const made = click(game, 'f3');
  assert.equal(said(made), 'Premove: knight from G1 to F3.');
  assertHas(made.view, { premove: { from: 'g1', to: 'f3' }, selected: null, revision });
  assert.match(ask(game, 'status'), /Premove: knight from G1 to F3\.$/);
  assert.equal(game.save(), save);

  refused(game, PLAY, 'not_your_turn');
  play(game, 'e5');
  assertHas(game.preview(PLAY).fact, { type: 'move', move: 'g1f3', clock: 60_000 });
  assertHas(accepted(game, PLAY).view, { premove: null, turn: 'black' });
  play(game, 'Nc6');
  refused(game, PLAY, 'no_premove');
});

test('a new one replaces it, and cancelling drops the piece in hand first', () => {
  const game = waiting('e4');
  accepted(game, move('Nf3'));
  assert.deepEqual(accepted(game, move('pawn to d4')).view.premove, { from: 'd2', to: 'd4' });
  click(game, 'b1');
  assert.deepEqual(eventTypes(accepted(game, CANCEL)), ['selectionCancelled']);
  assert.equal(said(accepted(game, CANCEL)), 'Premove cancelled.');
  refused(game, CANCEL, 'nothing_to_cancel');
});

test('it may take back on an own piece that is attacked; another own piece is selected', () => {
  const game = waiting('e4 d5 Nc3');
  assert.equal(click(game, 'c3', 'a2').view.selected, 'a2');
  assert.deepEqual(click(game, 'c3', 'e4').view.premove, { from: 'c3', to: 'e4' });
  play(game, 'dxe4');
  assert.match(said(accepted(game, PLAY)), /take a pawn/);
});

test('what no reply could make legal is refused, and keeps the premove that there is', () => {
  const game = waiting('e4 e5 Nc3');
  accepted(game, move('exd5'));
  for (const text of ['Nf4', 'Ra4', 'e4e6', 'Qd2', 'd4=Q'])
    refused(game, move(text), 'bad_premove');
  refused(game, move('Ne2'), 'ambiguous_premove');
  refused(game, move('hello'), 'unreadable_move');
  refused(game, square('e7'), 'not_your_turn');
});

test('one that is not legal when its turn comes is dropped, with the reason', () => {
  for (const [text, reply, reason] of [
    ['Nf3', 'Bb4', 'You are in check from the bishop on B4.'],
    ['d5', 'exd4', 'Its piece was taken.'],
  ]) {
    const game = waiting('d4 e5 e3');
    accepted(game, move(text));
    play(game, reply);
    assert.equal(game.preview(PLAY).fact, null);
    const dropped = accepted(game, PLAY);
    assert.equal(said(dropped), `Premove not played. ${reason}`);
    assertHas(dropped.view, { premove: null, turn: 'white' });
  }
});

test('castling can be premoved in each way, in Chess960 too', () => {
  for (const [options, texts, played] of [
    [{ fen: '4k3/8/8/8/8/8/8/4K2R b K' }, ['O-O', 'e1g1', 'e1h1', 'castle'], 'e1g1'],
    [{ fen: '4k3/8/8/8/8/8/8/5KR1 b K', variant: 'chess960' }, ['O-O', 'f1g1'], 'f1g1'],
  ]) {
    for (const text of texts) {
      const game = waiting('', options);
      assert.equal(said(accepted(game, move(text))), 'Premove: castles kingside.');
      play(game, 'Kd8');
      assertHas(accepted(game, PLAY).events[0].data, { move: played, castle: 'kingside' });
    }
  }
});

test('a promotion takes its piece at once, by a choice, or when its turn comes', () => {
  for (const commands of [
    [move('a8=R')],
    [square('a7'), square('a8'), { type: 'promote', by: 'white', piece: 'rook' }],
    [move('a8'), move('rook')],
  ]) {
    const game = waiting('', { fen: PROMOTING });
    const made = commands.map((command) => accepted(game, command)).at(-1);
    assert.equal(said(made), 'Premove: pawn from A7 to A8, promoting to a rook.');
    play(game, 'Kh7');
    assert.equal(accepted(game, PLAY).view.moves.at(-1), 'a7a8r');
  }
  const game = waiting('', { fen: PROMOTING });
  assert.deepEqual(accepted(game, move('a8')).view.promotion, { from: 'a7', to: 'a8' });
  refused(game, square('a1'), 'promotion_pending');
  play(game, 'Kh7');
  assert.deepEqual(eventTypes(accepted(game, PLAY)), ['promotionPending']);
});

test("a piece in hand stays there when the opponent's move comes, unless it is taken", () => {
  for (const [reply, selected] of [
    ['Nf6', 'e4'],
    ['dxe4', null],
  ]) {
    const game = waiting('e4 d5 Nc3');
    click(game, 'e4');
    assert.equal(play(game, reply).view.selected, selected);
  }
});

test('an undo cancels it and says so; another move, the end or another listener drops it', () => {
  const changes = [
    (game) => assert.match(said(undo(game)), /Premove cancelled/),
    (game) => play(game, 'e5 d4'),
    (game) => accepted(game, { type: 'resign', by: 'black' }),
    (game) => game.setSpeech({ listener: 'black' }),
  ];
  for (const change of changes) {
    const game = waiting('e4');
    accepted(game, move('Nf3'));
    change(game);
    assert.equal(game.view().premove, null);
  }
});
