import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { seededRandom } from '../support/random.js';

const RULES = [
  {},
  { turnSeconds: 30 },
  { clock: { seconds: 600, increment: 2, delay: 1 } },
  { variant: 'chess960', clock: { seconds: 600, blackSeconds: 300 } },
];

test('a judged move is an applied one, but for the move that ends the game', () => {
  for (const [seed, rules] of RULES.entries()) {
    const random = seededRandom(seed + 1);
    const [judge, board] = [0, 1].map(() => engine.newGame({ ...rules, seed, keepsTime: false }));
    for (let view = board.view(), now = 0; !view.end; now += random.below(2000)) {
      const given = { type: 'move', by: view.turn, move: random.pick(view.legal) };
      const before = judge.save();
      const judged = judge.judgeMove(given, now);
      const reply = board.apply(given, { now, brief: true });
      const { clock = null, timeLeft = null } = reply.fact;
      ({ view } = reply);
      assert.deepEqual(judged, view.end ? null : [view.plies, clock, timeLeft, view.deadline]);
      assert.equal(judge.save(), view.end ? before : board.save());
    }
  }
});

test('what is not a legal move at a whole time is not judged, and changes nothing', () => {
  const game = engine.newGame({ turnSeconds: 30, now: 0 });
  const before = game.save();
  const good = { by: 'white', move: 'e2e4' };
  for (const change of [{ by: 'black' }, { by: 0 }, { move: 'e2e5' }, { move: 'e2e4\0' }])
    assert.equal(game.judgeMove({ ...good, ...change }, 0), null);
  for (const now of [-1, 0.5, NaN, 1e300, '0']) assert.equal(game.judgeMove(good, now), null);
  assert.equal(game.save(), before);
  game.close();
  assert.equal(game.judgeMove(good, 0), null);
});
