// Time and facts as the engine owns them: trials, facts, pauses, another judge and snapshots.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { accepted, assertHas, assertThrowsCode, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { eventTypes, said } from '../support/events.js';
import { ask, click, gameAfter, newBotGame, newGame, play } from '../support/play.js';
import { seededRandom } from '../support/random.js';

const TIMED = { turnSeconds: 30, now: 0 };
const PROMOTING = { fen: '4k3/P7/8/8/8/8/8/4K3 w' };

describe('a preview', () => {
  test('resolves a click to its move, and changes nothing', () => {
    const game = newGame();
    click(game, 'e2');
    const before = game.save();
    const trial = game.preview({ type: 'square', by: 'white', square: 'e4' });
    assert.deepEqual(trial.fact, { type: 'move', by: 'white', move: 'e2e4' });
    assert.equal(said(trial), 'North moves pawn from E2 to E4.');
    assert.equal(game.save(), before);
  });

  test('gives no fact for what concerns one board, or is refused', () => {
    const game = newGame(PROMOTING);
    for (const command of [
      { type: 'square', square: 'a7' },
      { type: 'move', text: 'a8' },
      { type: 'ask', what: 'board' },
      { type: 'claimDraw' },
      { type: 'dance' },
    ])
      assert.equal(game.preview({ by: 'white', ...command }).fact, null, command.type);
  });

  test('gives the time that is left after the fact', () => {
    const game = newGame(TIMED);
    const factOf = (command) => game.preview({ by: 'white', now: 12_000, ...command }).fact;
    assert.deepEqual(factOf({ type: 'offerDraw' }), {
      type: 'offerDraw',
      by: 'white',
      timeLeft: 18_000,
    });
    assert.equal(factOf({ type: 'move', text: 'e4' }).timeLeft, 30_000);
    assert.equal(factOf({ type: 'resign' }).timeLeft, undefined);
  });
});

describe('a fact', () => {
  test('is played over a promotion that this board had begun', () => {
    const game = newGame(PROMOTING);
    click(game, 'a7', 'a8');
    const { view } = game.apply({ type: 'move', by: 'white', move: 'e1e2' });
    assertHas(view, { moves: ['e1e2'], promotion: null, selected: null });
  });

  test('is refused if it is loose, illegal or out of turn', () => {
    const game = newGame();
    const before = game.save();
    const codeOf = (fact) => game.apply(fact).error.code;
    assert.equal(codeOf({ type: 'move', by: 'white', move: 'e4' }), 'bad_command');
    assert.equal(codeOf({ type: 'move', by: 'white', move: 'e2e5' }), 'bad_command');
    assert.equal(codeOf({ type: 'square', by: 'white', square: 'e2' }), 'bad_command');
    assert.equal(codeOf({ type: 'timeUp' }), 'bad_command');
    assert.equal(codeOf({ type: 'move', by: 'black', move: 'e2e4' }), 'not_your_turn');
    assert.equal(codeOf({ type: 'timeUp', move: 'e2e4' }), 'no_timer');
    assert.equal(game.save(), before);
  });

  test('takes time off the turn, and never gives any back', () => {
    const game = newGame({ ...TIMED, keepsTime: false });
    const offer = { type: 'offerDraw', by: 'white', timeLeft: 10_000 };
    assert.equal(game.apply(offer, { now: 1000 }).view.deadline, 11_000);
    const answer = { type: 'answer', by: 'black', accept: false, timeLeft: 25_000 };
    assert.equal(game.apply(answer, { now: 2000 }).view.deadline, 11_000);
  });

  test('keeps a second board in step through random games', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const random = seededRandom(seed);
      const options = { ...TIMED, keepsTime: false, importConsent: true, seed };
      const [own, other] = [newGame(options), newGame(options)];
      for (let now = 0; now < 150 * 4000; now += 4000) {
        const { turn, legal } = own.view();
        const command = random.pick([
          ...Array(6).fill({ type: 'move', by: turn, text: random.pick(legal) ?? '' }),
          { type: 'expire' },
          { type: random.pick(['offerDraw', 'requestUndo', 'requestHints']) },
          { type: 'importFen', ...PROMOTING },
          { type: 'answer', accept: own.view().request?.type !== 'draw' },
        ]);
        const timed = { by: random.pick(['white', 'black']), ...command, now };
        const { fact } = own.preview(timed);
        assert.equal(own.send(timed).ok, fact !== null);
        if (fact) assert.deepEqual(other.apply(fact, { now }).fact, fact);
        assert.equal(other.snapshot({ now }), own.snapshot({ now }));
      }
      for (const game of [own, other]) game.close();
    }
  });
});

describe('a pause', () => {
  test('keeps the time that was left, however long it lasts', () => {
    const game = newGame(TIMED);
    const { view } = accepted(game, { type: 'pause', now: 10_000 });
    assertHas(view, { deadline: null, nextTick: null, pausedWith: 20_000 });
    assert.deepEqual(accepted(game, { type: 'tick', now: 500_000 }).events, []);
    assert.equal(ask(game, 'time', { now: 600_000 }), 'North has 20 seconds left.');
    assert.equal(JSON.parse(game.save({ now: 650_000 })).timeLeft, 20_000);
    assertHas(accepted(game, { type: 'resume', now: 700_000 }).view, {
      deadline: 720_000,
      nextTick: 715_000,
      pausedWith: null,
    });
  });

  test('gives a move made during it a whole turn', () => {
    const game = newGame(TIMED);
    accepted(game, { type: 'pause', now: 10_000 });
    accepted(game, { type: 'move', by: 'white', text: 'e4', now: 50_000 });
    assert.equal(accepted(game, { type: 'resume', now: 90_000 }).view.deadline, 120_000);
  });

  test('that comes late leaves the expiry for when the player is back', () => {
    const game = newGame(TIMED);
    assert.deepEqual(accepted(game, { type: 'pause', now: 31_000 }).events, []);
    assert.deepEqual(accepted(game, { type: 'resume', now: 90_000 }).events, []);
    assert.equal(accepted(game, { type: 'tick', now: 90_000 }).events[0].type, 'timeUp');
  });
});

describe('with time kept elsewhere', () => {
  test('the warning is given, and the deadline passes without a move', () => {
    const game = newGame({ ...TIMED, keepsTime: false });
    const warned = accepted(game, { type: 'tick', now: 25_000 });
    assert.deepEqual(eventTypes(warned), ['timeWarning']);
    assertHas(warned.view, { deadline: 30_000, nextTick: null });
    assert.deepEqual(accepted(game, { type: 'tick', now: 99_000 }).events, []);
    const late = accepted(game, { type: 'move', by: 'white', text: 'e4', now: 100_000 });
    assertHas(late.view, { moves: ['e2e4'], deadline: 130_000 });
  });

  test('a save with no time left opens and waits', () => {
    const game = engine.loadGame(newGame(TIMED).save({ now: 30_000 }), { keepsTime: false });
    assertHas(accepted(game, { type: 'tick', now: 5 }).view, { moves: [] });
  });

  test('the judge ends the turn, even before this board would', () => {
    const judge = newGame({ ...TIMED, keepsTime: false });
    const { fact } = judge.preview({ type: 'expire', now: 30_000 });
    assertHas(fact, { type: 'timeUp', by: 'white', timeLeft: 30_000 });
    const reply = newGame({ ...TIMED, keepsTime: false }).apply(fact, { now: 29_000 });
    assert.deepEqual(eventTypes(reply), ['timeUp', 'move']);
    assertHas(reply.view, { moves: [fact.move], deadline: 59_000 });
  });

  test('an untimed game has no turn to end', () => {
    refused(newGame(), { type: 'expire' }, 'no_timer');
  });
});

describe('a snapshot', () => {
  test('holds neither the piece in hand nor how its player listens', () => {
    const game = newGame({ ...PROMOTING, listener: 'white', braille: true, style: 'brief' });
    click(game, 'a7', 'a8');
    const other = engine.loadGame(game.snapshot());
    assertHas(other.view(), { selected: null, promotion: null, fen: game.view().fen });
    assert.equal(other.view().labels.a7, 'A7: white pawn');
    assert.equal(other.about().listener, 'both');
    assert.deepEqual(game.view().promotion, { from: 'a7', to: 'a8' });
  });

  test('of the same game gives its time, and leaves the piece in hand', () => {
    const [game, judge] = [newGame(TIMED), newGame({ ...TIMED, seed: 2 })];
    click(game, 'e2');
    assert.equal(game.sync(judge.snapshot({ now: 4000 }), { now: 20_000 }), true);
    assertHas(game.view(), { selected: 'e2', deadline: 46_000 });
  });

  test('of another game, or a damaged one, changes nothing', () => {
    const game = gameAfter('Nf3 Nf6 Nc3', TIMED);
    const before = game.save();
    const offered = gameAfter('Nf3 Nf6 Nc3', TIMED);
    accepted(offered, { type: 'offerDraw', by: 'white' });
    for (const other of [
      gameAfter('Nc3 Nf6 Nf3', TIMED),
      gameAfter('Nf3 Nf6 Nc3', { ...TIMED, aids: false }),
      gameAfter('Nf3 Nf6 Nc3', { ...TIMED, white: 'East' }),
      offered,
    ])
      assert.equal(game.sync(other.snapshot({ now: 9000 })), false);
    assertThrowsCode(() => game.sync(before.slice(0, 50)), 'bad_save');
    assert.equal(game.save(), before);
  });
});

describe('a derived game', () => {
  const rules = {
    turnSeconds: 60,
    earlyWarningSeconds: 20,
    autoDraw: false,
    drawClaims: true,
    showCoordinates: false,
    aids: false,
    importConsent: true,
  };

  test('has every option, seat and speech setting that it does not change', () => {
    const game = newBotGame({ ...rules, braille: true, seed: 7 });
    play(game, 'e4 e5');
    const copy = game.derive();
    const { seats, labels, moves } = game.view();
    assertHas(copy.view(), { options: rules, seats, labels, moves });
    assert.deepEqual(copy.about(), { seed: 7, givenPlies: 2, listener: 'white' });
    assert.deepEqual(game.derive({ aids: true }).view().options, { ...rules, aids: true });
  });

  test('starts after some of the moves, after others, or from a position', () => {
    const game = gameAfter('e4 e5 Nf3');
    assert.deepEqual(game.derive({ plies: 1 }).view().moves, ['e2e4']);
    assert.deepEqual(game.derive({ startMoves: ['d2d4'] }).view().moves, ['d2d4']);
    assert.deepEqual(game.derive(PROMOTING).view().moves, []);
    assertThrowsCode(() => game.derive({ plies: 4 }), 'bad_option');
    assert.equal(game.view().moves.length, 3);
  });

  test('gives a person the seat that it names', () => {
    const { seats } = newBotGame().derive({ black: '' }).view();
    assert.deepEqual(seats.black, { name: 'Black', bot: false });
    assert.equal(seats.white.name, 'North');
  });
});

describe('the result', () => {
  const resigned = () => {
    const game = newGame();
    accepted(game, { type: 'resign', by: 'black' });
    return game;
  };
  const stalemated = () => newGame({ fen: '7k/5Q2/6K1/8/8/8/8/8 b' });
  for (const [result, open, summary, past] of [
    ['*', newGame, 'North to move, with white.', 'Unfinished.'],
    ['1-0', resigned, 'North wins by resignation.', 'North won by resignation.'],
    ['0-1', () => gameAfter('f3 e5 g4 Qh4'), 'South wins by checkmate.', 'South won by checkmate.'],
    ['1/2-1/2', stalemated, 'Drawn by stalemate.', 'Drawn by stalemate.'],
  ]) {
    test(`${result} is in the view and in words`, () => {
      const game = open();
      assert.equal(game.view().result, result);
      assert.deepEqual([ask(game, 'summary'), ask(game, 'result')], [summary, past]);
    });
  }
});

test('a waiting request is asked again in the words that told of it', () => {
  for (const command of [
    { type: 'offerDraw' },
    { type: 'requestUndo', plies: 2 },
    { type: 'requestHints' },
    { type: 'importFen', ...PROMOTING },
  ]) {
    const game = gameAfter('e4 e5', { importConsent: true, listener: 'black' });
    assert.equal(ask(game, 'request'), 'No request is waiting.');
    const told = said(accepted(game, { by: 'white', ...command }));
    assert.equal(ask(game, 'request'), told);
  }
});
