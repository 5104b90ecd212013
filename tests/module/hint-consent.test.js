import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { newBotGame, newGame, play } from '../support/play.js';

const ASK = { type: 'requestHints', by: 'white' };
const answer = (accept) => ({ type: 'answer', by: 'black', accept });

test('hints are on against the bot, and off wherever aids are', () => {
  assert.equal(newBotGame().view().hints, true);
  refused(newBotGame(), ASK, 'hints_on');
  for (const game of [newBotGame({ aids: false }), newGame({ aids: false })]) {
    assert.equal(game.view().hints, false);
    refused(game, ASK, 'aids_off');
  }
});

test('between people, hints are off until both agree', () => {
  const game = newGame();
  assertHas(accepted(game, ASK).view, { hints: false, request: { type: 'hints', by: 'white' } });
  assert.equal(accepted(game, answer(false)).view.hints, false);
  accepted(game, ASK);
  assert.equal(accepted(game, answer(true)).view.hints, true);
  refused(game, ASK, 'hints_on');
});

test("the request outlasts the asker's move, and both it and the agreement are saved", () => {
  const game = newGame();
  accepted(game, ASK);
  play(game, 'e4');
  const loaded = engine.loadGame(game.save());
  accepted(loaded, answer(true));
  assert.equal(engine.loadGame(loaded.save()).view().hints, true);
  assertHas(play(game, 'e5').view, { hints: false, request: null });
});
