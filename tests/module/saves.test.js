import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { accepted, assertHas, assertSpeakable, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { click, gameAfter, newBotGame, newGame, play, undo } from '../support/play.js';

const DANCE = ['g1f3', 'g8f6', 'f3g1', 'f6g8'];
const dance = (plies) => Array.from({ length: plies }, (_, ply) => DANCE[ply % 4]);

function reloaded(game, options) {
  const loaded = engine.loadGame(game.save(), options);
  assert.deepEqual(loaded.view(), game.view());
  assert.equal(loaded.save(), game.save());
  assertSpeakable(loaded.startEvents[0].text);
  return loaded;
}

function faultOf(save) {
  try {
    engine.loadGame(save);
  } catch (error) {
    assert.equal(error.code, 'bad_save');
    assertSpeakable(error.message);
    return error;
  }
  return assert.fail('The save was accepted.');
}

const altered = (game, changes) => JSON.stringify({ ...JSON.parse(game.save()), ...changes });

test('a save of format 1 opens whole', () => {
  const save = readFileSync(new URL('../fixtures/save-1.json', import.meta.url), 'utf8');
  const game = engine.loadGame(save, { now: 500 });
  assertHas(game.view(), {
    fen: '8/P3k3/8/8/8/8/8/R4RK1 w - - 2 41',
    moves: ['e1g1', 'e8e7'],
    promotion: { from: 'a7', to: 'a8' },
    request: { type: 'draw', by: 'black' },
    deadline: 18_000,
    nextTick: 8000,
  });
  assertHas(game.view().options, { autoDraw: false, drawClaims: true });
  assert.equal(
    game.startEvents[0].text,
    'Game resumed. Last move: Black king from E8 to E7. Željko "Z" is white. South is black. ' +
      'Željko "Z" to move. Move 41. A promotion is pending. The draw offer from South is pending. ' +
      'Press Y to accept or N to decline. ' +
      'Press Q for queen, R for rook, Shift B for bishop, or K for knight. ' +
      'Željko "Z" has 18 seconds left.',
  );
});

test('the repetition history comes back', () => {
  const game = reloaded(gameAfter('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1'));
  assert.equal(play(game, 'Ng8').view.end, 'repetition');
});

test('a pending undo comes back with its length, and a selection with its piece', () => {
  const game = gameAfter('e4 e5 Nf3');
  accepted(game, { type: 'requestUndo', by: 'white', plies: 2 });
  click(game, 'b8');
  const { view } = accepted(reloaded(game), { type: 'answer', by: 'black', accept: true });
  assert.deepEqual(view.moves, ['e2e4']);
});

test('each way of ending comes back, with what may still be done after it', () => {
  const resigned = gameAfter('e4');
  accepted(resigned, { type: 'resign', by: 'black' });
  refused(reloaded(resigned), { type: 'requestUndo', by: 'white' }, 'game_over');

  const agreed = newGame();
  for (const by of ['white', 'black']) accepted(agreed, { type: 'offerDraw', by });
  assert.equal(reloaded(agreed).view().end, 'agreement');

  const claimed = newGame({ autoDraw: false, drawClaims: true, startMoves: dance(8) });
  accepted(claimed, { type: 'claimDraw', by: 'black' });
  assert.equal(undo(reloaded(claimed)).view.end, null);
  assert.equal(undo(reloaded(gameAfter('f3 e5 g4 Qh4'))).view.end, null);
});

test('the time that was left runs from the new clock, and a warning is not given twice', () => {
  const game = newGame({ turnSeconds: 30, now: 1000 });
  assert.equal(engine.loadGame(game.save({ now: 11_000 }), { now: 7 }).view().deadline, 20_007);
  assert.equal(game.view().deadline, 31_000);

  assert.equal(accepted(game, { type: 'tick', now: 27_000 }).events[0].type, 'timeWarning');
  const loaded = engine.loadGame(game.save());
  assert.deepEqual(accepted(loaded, { type: 'tick', now: 3999 }).events, []);
  assert.equal(accepted(loaded, { type: 'tick', now: 4000 }).events[0].type, 'timeUp');
});

test("the bot's seat, the listener and the seed come back", () => {
  const game = newBotGame({ turnSeconds: 15, seed: -(2 ** 50), files: 'anna' });
  const loaded = reloaded(game);
  const tick = { type: 'tick', now: 15_000 };
  assert.deepEqual(loaded.send(tick), game.send(tick));
});

test('a save reads the same with a byte order mark, indentation and CRLF', () => {
  const game = gameAfter('e4 c5');
  const spaced = JSON.stringify(JSON.parse(game.save()), null, 2).replaceAll('\n', '\r\n');
  assert.equal(engine.loadGame(`\ufeff${spaced}\r\n`).save(), game.save());
});

test('a save that is cut short anywhere is refused', () => {
  const save = gameAfter('e4 c5').save();
  for (let length = 0; length < save.length; length += 1) {
    assert.equal(faultOf(save.slice(0, length)).data.reason, 'not_json');
  }
});

test('a newer save, and JSON that is no save, are each refused as such', () => {
  assert.match(faultOf(altered(newGame(), { version: 3, moves: 7 })).message, /newer .* format 3/);
  for (const text of ['[]', '{}', '{"version":1}']) {
    assert.equal(faultOf(text).data.reason, 'not_a_save');
  }
});

test('a claim that the replay does not bear out is refused with its reason', () => {
  const game = gameAfter('e4 e5');
  for (const [changes, reason] of [
    [{ moves: ['e2e4', 'e7e4'] }, 'field'],
    [{ moves: null }, 'field'],
    [{ options: {} }, 'field'],
    [{ givenPlies: 3 }, 'field'],
    [{ moves: ['e2e4'] }, 'position'],
    [{ startFen: '8/8' }, 'start'],
    [{ end: 'checkmate', winner: 'white' }, 'ending'],
    [{ end: 'repetition' }, 'ending'],
    [{ end: 'resignation' }, 'ending'],
    [{ end: 'agreement', winner: 'black' }, 'ending'],
    [{ request: { type: 'undo', by: 'white', plies: 3 } }, 'request'],
    [{ end: 'agreement', request: { type: 'draw', by: 'white' } }, 'request'],
    [{ selected: 'e5' }, 'selection'],
    [{ selected: 'a2', promotion: 'a8' }, 'selection'],
    [{ timeLeft: 5 }, 'time'],
  ]) {
    assert.equal(faultOf(altered(game, changes)).data.reason, reason, JSON.stringify(changes));
  }
  assert.match(faultOf(altered(game, { moves: ['e2e4', 'e7e4'] })).message, /item 2/);
});

test('given moves may pass an automatic draw, but moves of the game itself may not', () => {
  const game = newGame({ startMoves: [...dance(8), 'e2e4'] });
  assert.equal(game.view().end, null);
  reloaded(game);
  assert.equal(faultOf(altered(game, { givenPlies: 0 })).data.reason, 'played_on');
  assert.equal(undo(game).view.end, 'repetition');
  reloaded(game);
});

test('a game at the limit of 50,000 half-moves saves and loads, and takes no more', () => {
  const game = newGame({ autoDraw: false, turnSeconds: 15, startMoves: dance(49_999) });
  play(game, 'Ng8');
  refused(reloaded(game), { type: 'move', by: 'white', text: 'e4', now: 1e6 }, 'game_too_long');
  assert.throws(() => newGame({ startMoves: dance(50_001) }), /at most 50000 items/);
});
