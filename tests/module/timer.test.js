import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { eventOf, eventTypes, said } from '../support/events.js';
import { ask, click, gameAfter, newGame, play } from '../support/play.js';
import { FOOLS_MATE, PROMOTION } from '../support/positions.js';

const tick = (game, now) => accepted(game, { type: 'tick', now });
const timedGame = (options) => newGame({ turnSeconds: 30, ...options });

const LENGTHS = [
  [15, '15 seconds'],
  [30, '30 seconds'],
  [45, '45 seconds'],
  [60, '1 minute'],
  [90, '1 minute 30 seconds'],
  [120, '2 minutes'],
  [180, '3 minutes'],
  [300, '5 minutes'],
];

for (const [turnSeconds, words] of LENGTHS) {
  test(`a timer of ${words} warns once at 5 seconds and then runs out`, () => {
    const game = newGame({ turnSeconds, now: 1000 });
    const deadline = 1000 + turnSeconds * 1000;
    assert.match(ask(game, 'time'), RegExp(`\\b${words}\\b(?! \\d)`));
    assertHas(game.view(), { deadline, nextTick: deadline - 5000 });

    assert.deepEqual(eventTypes(tick(game, deadline - 5000.5)), []);
    assert.equal(eventOf(tick(game, deadline - 5000), 'timeWarning').sound, 'fiveSeconds');
    assert.equal(game.view().nextTick, deadline);
    assert.deepEqual(eventTypes(tick(game, deadline - 0.5)), []);
    assert.deepEqual(eventTypes(tick(game, deadline)), ['timeUp', 'move']);
  });
}

test('the time left is said in words, singular where it is one', () => {
  const game = newGame({ turnSeconds: 120 });
  assert.match(ask(game, 'time', { now: 59_000 }), /\b1 minute 1 second\b/);
  assert.match(ask(game, 'time', { now: 119_000 }), /\b1 second\b/);
});

test('with no timer nothing ever runs out, and asking says so', () => {
  const game = newGame();
  assert.deepEqual(tick(game, 1e12).events, []);
  assert.match(ask(game, 'time'), /no (turn )?time|unlimited/i);
});

test('each turn has the full time and a warning of its own', () => {
  const game = timedGame();
  tick(game, 26_000);
  const { view } = accepted(game, { type: 'move', by: 'white', text: 'e4', now: 27_000.25 });
  assert.equal(view.deadline, 57_000.25);
  assert.deepEqual(eventTypes(tick(game, 53_000)), ['timeWarning']);
});

test('picking up a piece or offering a draw buys no time', () => {
  const game = timedGame();
  accepted(game, { type: 'square', by: 'white', square: 'e2', now: 10_000 });
  assert.equal(
    accepted(game, { type: 'offerDraw', by: 'white', now: 20_000 }).view.deadline,
    30_000,
  );
});

test('on expiry it is said that time is up, and a good move is made for the player', () => {
  const reply = tick(timedGame({ fen: '6k1/5ppp/8/8/8/8/8/3R2K1 w' }), 30_000);
  assert.match(said(reply), /^[^.]*time is up/i);
  assert.equal(eventOf(reply, 'timeUp').sound, 'timeUp');
  assertHas(reply.view, { moves: ['d1d8'], end: 'checkmate', deadline: null });
});

test('the same seed makes the same move on expiry', () => {
  assert.deepEqual(tick(timedGame({ seed: 7 }), 30_000), tick(timedGame({ seed: 7 }), 30_000));
});

test('expiry clears a selection or a pending promotion', () => {
  for (const squares of [['f2'], ['a7', 'a8']]) {
    const game = timedGame({ fen: PROMOTION });
    click(game, ...squares);
    assertHas(tick(game, 30_000).view, { selected: null, promotion: null, turn: 'black' });
  }
});

test('expiry never answers an offer, which lapses as after any move', () => {
  const game = timedGame();
  accepted(game, { type: 'offerDraw', by: 'white' });
  assert.deepEqual(tick(game, 30_000).view.request, { type: 'draw', by: 'white' });
  const reply = tick(game, 60_000);
  assert.deepEqual(eventTypes(reply).toSorted(), ['lapsed', 'move', 'timeUp']);
  assertHas(reply.view, { request: null, end: null });
});

test('a move that arrives past the deadline meets the expiry first', () => {
  const reply = timedGame().send({ type: 'move', by: 'white', text: 'h4', now: 30_001 });
  assert.deepEqual(eventTypes(reply), ['timeUp', 'move']);
  assert.equal(reply.error.code, 'not_your_turn');
  assert.equal(reply.view.moves.length, 1);
});

test('a question past the deadline is answered after the expiry', () => {
  const reply = accepted(timedGame(), { type: 'ask', what: 'lastMove', now: 31_000 });
  assert.deepEqual(eventTypes(reply), ['timeUp', 'move', 'lastMove']);
});

test('a malformed command does not move the clock', () => {
  refused(timedGame(), { type: 'move', by: 'white', now: 31_000 }, 'bad_command');
});

test('a refused command does not swallow the warning', () => {
  const game = timedGame();
  const { events } = game.send({ type: 'move', by: 'white', text: 'e5', now: 26_000 });
  events.push(...tick(game, 26_001).events);
  assert.deepEqual(eventTypes({ events }), ['timeWarning']);
});

test('a long gap plays one move, and the next player has the full time', () => {
  const { view } = tick(timedGame(), 3_600_000);
  assert.equal(view.moves.length, 1);
  assert.equal(view.deadline, 3_630_000);
});

test('without a time, or with an earlier one, the latest reported time stands', () => {
  const game = timedGame();
  tick(game, 20_000);
  assert.equal(play(game, 'e4').view.deadline, 50_000);
  assert.equal(
    accepted(game, { type: 'move', by: 'black', text: 'e5', now: 5 }).view.deadline,
    50_000,
  );
});

test('a clock that counts from 1970 keeps its milliseconds', () => {
  assert.equal(timedGame({ now: 1_800_000_000_123.5 }).view().deadline, 1_800_000_030_123.5);
});

test('an undo restarts the timer and its warning', () => {
  const game = gameAfter('e4', { turnSeconds: 30 });
  tick(game, 26_000);
  accepted(game, { type: 'requestUndo', by: 'white' });
  const { view } = accepted(game, { type: 'answer', by: 'black', accept: true, now: 28_000 });
  assertHas(view, { deadline: 58_000, nextTick: 53_000 });
});

test('the timer stops when the game ends, and starts again with an import', () => {
  const game = gameAfter(FOOLS_MATE, { turnSeconds: 30 });
  assertHas(game.view(), { deadline: null, nextTick: null });
  assert.deepEqual(tick(game, 100_000).events, []);
  assert.equal(
    accepted(game, { type: 'importFen', by: 'white', fen: PROMOTION }).view.deadline,
    130_000,
  );
});
