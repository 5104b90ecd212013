import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { accepted, assertHas, assertThrowsCode, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { eventTypes, said } from '../support/events.js';
import { ask, gameAfter, newGame, play, typed, undo } from '../support/play.js';

/** The clocks start at 0, with White to move. */
const running = (clock, options) => gameAfter('e4 e5', { clock, ...options });
const moveAt = (game, text, now, fields) =>
  accepted(game, { ...typed(game, text), now, ...fields });
const tick = (game, now) => accepted(game, { type: 'tick', now });
const clocks = (white, black) => ({ white, black });

describe('the option', () => {
  test('is echoed, and the start says it before whose turn it is', () => {
    const clock = { seconds: 600, increment: 5, delay: 2, blackSeconds: 90 };
    const game = newGame({ clock });
    assert.deepEqual(game.view().options.clock, clock);
    assert.match(
      game.startEvents[0].text,
      /White has 10 minutes, black 1 minute 30 seconds\. Increment 5 seconds\. Delay 2 seconds\. North to move\.$/,
    );
    assert.match(newGame({ clock: { seconds: 180 } }).startEvents[0].text, / 3 minutes each\. N/);
    assert.equal(newGame({ turnSeconds: 30 }).view().clock, null);
  });

  test('is refused when it is wrong, or comes with a turn timer', () => {
    for (const clock of [5, {}, { seconds: 0 }, { seconds: 1.5 }, { seconds: 60, delay: -1 }])
      assertThrowsCode(() => newGame({ clock }), 'bad_option');
    assertThrowsCode(() => newGame({ clock: { seconds: 60 }, turnSeconds: 30 }), 'bad_option');
    for (const clockWarnings of [10, [0], ['10'], [1.5], [5, 4, 3, 2, 1]])
      assertThrowsCode(() => newGame({ clockWarnings }), 'bad_option');
  });

  test('passes to a derived game with fresh clocks, unless it is dropped or replaced', () => {
    const game = running({ seconds: 60 });
    moveAt(game, 'Nf3', 9000);
    assertHas(game.derive({ turnSeconds: 0 }).view(), {
      clock: clocks(60e3, 60e3),
      deadline: null,
    });
    assert.equal(game.derive({ clock: null }).view().clock, null);
    assertHas(game.derive({ turnSeconds: 15 }).view(), { clock: null, deadline: 15_000 });
  });
});

describe('a clock', () => {
  test('starts once each side has moved, whoever is first', () => {
    const fen = '4k3/4p3/8/8/8/8/4P3/4K3 b';
    const game = newGame({ fen, clock: { seconds: 60, blackSeconds: 30, increment: 5 } });
    assertHas(moveAt(game, 'e5', 1e6).view, { clock: clocks(60e3, 30e3), deadline: null });
    assertHas(moveAt(game, 'e4', 2e6).view, { clock: clocks(60e3, 30e3), deadline: 2_030_000 });
  });

  test('uses up the delay, then the clock, and then gains the increment', () => {
    const game = running({ seconds: 60, increment: 2, delay: 3 });
    assertHas(tick(game, 2000).view, { clock: clocks(60e3, 60e3), deadline: 63_000 });
    assert.deepEqual(moveAt(game, 'Nf3', 2500).view.clock, clocks(62e3, 60e3));
    assert.deepEqual(tick(game, 9500).view.clock, clocks(62e3, 56e3));
    assertHas(moveAt(game, 'Nc6', 12_500).view, { clock: clocks(62e3, 55e3), deadline: 77_500 });
  });

  test('does not charge lag, nor give more than the move took', () => {
    const game = running({ seconds: 10 });
    assert.equal(moveAt(game, 'Nf3', 100, { lag: 500 }).view.clock.white, 10_000);
    assert.equal(moveAt(game, 'Nc6', 10_300, { lag: 500 }).view.clock.black, 300);
    const late = game.send({ ...typed(game, 'd4'), now: 20_800, lag: 500 });
    assert.equal(late.view.end, 'timeout');
  });

  test('stands while it is paused, and once the game is over', () => {
    const game = running({ seconds: 60 });
    assertHas(accepted(game, { type: 'pause', now: 5000 }).view, {
      deadline: null,
      pausedWith: 55_000,
    });
    assert.equal(accepted(game, { type: 'resume', now: 1e6 }).view.deadline, 1_055_000);
    accepted(game, { type: 'resign', by: 'black', now: 1_001_000 });
    assert.deepEqual(tick(game, 2e6).view.clock, clocks(54e3, 60e3));
    assert.deepEqual(engine.loadGame(game.save({ now: 3e6 })).view(), game.view());
  });

  test('is given back by an undo, and starts afresh with an imported position', () => {
    const game = running({ seconds: 60, increment: 1 });
    moveAt(game, 'Nf3', 5000);
    moveAt(game, 'Nc6', 12_000);
    moveAt(game, 'd4', 20_000);
    assertHas(undo(game).view, { clock: clocks(56e3, 54e3), deadline: 76_000 });
    assertHas(undo(game, 3).view, { clock: clocks(60e3, 60e3), deadline: null });
    play(game, 'c5');
    moveAt(game, 'Nf3', 30_000);
    const { view } = accepted(game, { type: 'importFen', by: 'white', fen: game.view().fen });
    assertHas(view, { clock: clocks(60e3, 60e3), deadline: null });
  });

  test("is told with the other, the asker's first", () => {
    const game = running({ seconds: 90 }, { listener: 'black' });
    assert.equal(
      ask(game, 'time', { by: 'black', now: 31_500 }),
      'You have 1 minute 30 seconds. North has 59 seconds.',
    );
    assert.match(ask(game, 'time', { by: 'white' }), /^North has/);
    tick(game, 90_000);
    assert.equal(ask(game, 'time'), 'You have 1 minute 30 seconds. North has 0 seconds.');
  });
});

describe('running out', () => {
  test('loses for good, and a late move is not played', () => {
    const game = running({ seconds: 60, increment: 5 }, { listener: 'white' });
    const reply = game.send({ ...typed(game, 'Nf3'), now: 60_000 });
    assert.equal(reply.error.code, 'game_over');
    assert.deepEqual(eventTypes(reply), ['timeUp', 'end']);
    assert.equal(said(reply), 'Your time is up. South wins on time.');
    assertHas(reply.view, { end: 'timeout', result: '0-1', clock: clocks(0, 60e3) });
    refused(game, { type: 'requestUndo', by: 'white' }, 'game_over');
    assert.deepEqual(engine.loadGame(game.save()).view(), game.view());
  });

  for (const [fen, winner] of [
    ['7k/8/8/8/8/8/Q7/K7 w', null],
    ['6nk/8/8/8/8/8/Q7/K7 w', null],
    ['6nk/8/8/8/8/8/P7/K7 w', 'black'],
  ]) {
    test(`in ${fen} is ${winner ? 'a loss' : 'a draw'}`, () => {
      const game = gameAfter('Kb1 Kg7', { fen, clock: { seconds: 1 } });
      assertHas(tick(game, 1000).view, { end: 'timeout', winner });
      assert.equal(engine.loadGame(game.save()).view().winner, winner);
    });
  }
});

describe('warnings', () => {
  /** Ticks whenever the view asks, up to a time. */
  function heardUntil(game, end) {
    const heard = [];
    for (let now; (now = game.view().nextTick) < end;) heard.push([now, said(tick(game, now))]);
    return heard;
  }

  test("come at 60 and 10 seconds, for the listener's own clock", () => {
    assert.deepEqual(heardUntil(running({ seconds: 120 }, { listener: 'white' }), 120_000), [
      [60_000, '1 minute left.'],
      [110_000, '10 seconds left.'],
    ]);
    for (const listener of ['black', 'spectator'])
      assert.equal(running({ seconds: 120 }, { listener }).view().nextTick, 120_000);
    assert.equal(running({ seconds: 60 }).view().nextTick, 50_000);
  });

  test('can be set at any time', () => {
    const game = running({ seconds: 120 }, { clockWarnings: [] });
    assert.equal(game.view().nextTick, 120_000);
    game.setSpeech({ clockWarnings: [5, 30] });
    assert.deepEqual(
      heardUntil(game, 120_000).map(([now]) => now),
      [90_000, 115_000],
    );
  });

  test("wait 3 seconds after the other side's move, and never come with a move", () => {
    const game = running({ seconds: 30 }, { listener: 'white' });
    assert.deepEqual(eventTypes(moveAt(game, 'Nf3', 21_000)), ['move']);
    assert.equal(moveAt(game, 'Nc6', 25_000).view.nextTick, 28_000);
    assert.deepEqual(tick(game, 27_999).events, []);
    assert.equal(said(tick(game, 28_000)), '6 seconds left.');
  });

  test('come again only once the clock has been well above', () => {
    const game = running({ seconds: 20, increment: 3 }, { listener: 'white' });
    assert.equal(heardUntil(game, 10_001).length, 1);
    play(game, 'Nf3 Nc6');
    assertHas(game.view(), { nextTick: 23_000, deadline: 23_000 });
    play(game, 'Nc3 Nf6');
    assert.equal(game.view().nextTick, 16_000);
  });
});

describe('on several boards', () => {
  const pair = () => [0, 1].map(() => running({ seconds: 60, increment: 2 }, { keepsTime: false }));

  test("the judge reckons a move's clock, and the others take its word", () => {
    const [judge, board] = pair();
    const move = { type: 'move', by: 'white', move: 'g1f3' };
    const { fact, view } = judge.apply(move, { now: 5300, lag: 300, brief: true });
    assert.deepEqual(fact, { ...move, clock: 57_000, timeLeft: 60_000 });
    assertHas(view, { clock: clocks(57e3, 60e3), winner: null });
    assert.deepEqual(board.apply(fact, { now: 9000 }).view.clock, view.clock);
  });

  test('only a fact ends the game on time, and it must name the side to move', () => {
    const [judge, board] = pair();
    assertHas(tick(board, 1e6).view, { end: null, nextTick: null });
    const { fact } = judge.preview({ type: 'expire' });
    assert.deepEqual(fact, { type: 'timeUp', by: 'white', timeLeft: 0 });
    assert.equal(board.apply({ ...fact, by: 'black' }).error.code, 'not_your_turn');
    assertHas(board.apply(fact).view, { end: 'timeout', winner: 'black' });
  });

  test('the clocks stop at the same time on each', () => {
    const [judge, board] = pair();
    const { fact, view } = judge.apply({ type: 'resign', by: 'black' }, { now: 4000 });
    assert.deepEqual(board.apply(fact, { now: 4500 }).view.clock, view.clock);
  });

  test('a snapshot of the same game sets both clocks', () => {
    const [judge, board] = pair();
    moveAt(judge, 'Nf3', 3000);
    moveAt(board, 'Nf3', 8000);
    assert.equal(board.sync(judge.snapshot({ now: 4000 }), { now: 20_000 }), true);
    assert.deepEqual(board.view().clock, clocks(59e3, 59e3));
  });
});

describe('a save', () => {
  const FIXTURE = readFileSync(new URL('../fixtures/save-2.json', import.meta.url), 'utf8');

  test('of format 2 opens whole, with the clocks of earlier moves', () => {
    const game = engine.loadGame(FIXTURE, { now: 500 });
    assertHas(game.view(), {
      moves: ['f1g1', 'e7e5', 'e2e4', 'f8g8', 'd2d3'],
      clock: clocks(297e3, 167e3),
      deadline: 167_500,
    });
    assert.equal(game.view().options.variant, 'chess960');
    assert.match(game.startEvents[0].text, /North has 4 minutes 57 seconds\. South has 2 min/);
    assert.equal(game.save(), FIXTURE.trim());
    assert.deepEqual(undo(game, 2).view.clock, clocks(299e3, 180e3));
  });

  test('whose clocks do not fit is refused', () => {
    for (const changes of [
      { clocks: null },
      { clocks: [1, 2] },
      { clocks: [1, 'x', 3] },
      { clocks: [1, -1, 3] },
      { timeLeft: 1e6 },
      { nextWarning: 5 },
      { end: 'timeout', winner: 'white' },
      { end: 'timeout', winner: 'black', timeLeft: 0 },
    ]) {
      const save = JSON.stringify({ ...JSON.parse(FIXTURE), ...changes });
      assertThrowsCode(() => engine.loadGame(save), 'bad_save');
    }
  });
});

describe('PGN', () => {
  const tagsOf = (game) => engine.readPgn(game.pgn()).games[0].tags;

  test('has the time control, each clock and how the game ended', () => {
    const game = running({ seconds: 5400, increment: 30 });
    moveAt(game, 'Nf3', 61_500);
    assert.equal(tagsOf(game).Termination, 'unterminated');
    tick(game, 1e7);
    assertHas(tagsOf(game), { TimeControl: '5400+30', Termination: 'time forfeit', Result: '1-0' });
    assert.deepEqual(game.pgn().match(/(?<=\[%clk )[\d:]+/g), ['1:30:00', '1:30:00', '1:29:28']);
  });

  test('names odds and a delay', () => {
    const game = running({ seconds: 300, blackSeconds: 60, delay: 5 });
    accepted(game, { type: 'resign', by: 'white' });
    assertHas(tagsOf(game), {
      TimeControl: '300',
      WhiteTimeControl: '300',
      BlackTimeControl: '60',
      TimeDelay: '5',
      Termination: 'normal',
    });
  });
});

test('time that a judge gives back brings its warning back, and a clock at 0 has not yet lost', () => {
  const options = { clock: { seconds: 13 }, listener: 'white', now: 0 };
  const [judge, board] = [true, false].map((keepsTime) =>
    engine.newGame({ ...options, keepsTime }),
  );
  for (const game of [judge, board]) {
    game.send({ type: 'move', by: 'white', text: 'e4', now: 0 });
    game.send({ type: 'move', by: 'black', text: 'e5', now: 0 });
  }
  const warningsAt = (now) => board.send({ type: 'tick', now }).events.map(({ text }) => text);
  assert.deepEqual(warningsAt(3000), ['10 seconds left.']);
  const [answer] = board.send({ type: 'ask', what: 'time', by: 'white', now: 14_000 }).events;
  assert.match(answer.text, /^You have 0 seconds\./);
  board.sync(judge.snapshot({ now: 0 }), { now: 14_000 });
  assert.deepEqual(warningsAt(17_000), ['10 seconds left.']);
});
