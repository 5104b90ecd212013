import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine } from 'earshot-chess';
import { ratingOf } from '../../web/strengths.js';
import { FIRST_NETWORK_RATING } from '../../web/modes/bot-engines.js';
import { assertThrowsCode } from '../support/checks.js';
import { engine } from '../support/engine.js';

const forPlay = await loadEngine({ wasm: new URL('../../dist/play.wasm', import.meta.url) });
const HABITS = readFileSync(new URL('../../dist/habits.bin', import.meta.url));
forPlay.addHabits(HABITS);

test('both WebAssembly modules export exactly the listed names', () => {
  const list = readFileSync(new URL('../../wasm-bridge/exports.txt', import.meta.url), 'utf8');
  for (const { module } of [engine, forPlay]) {
    const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
    assert.deepEqual(exported.toSorted(), list.trim().split(/\s+/).toSorted());
  }
});

test('the module for play gives the same replies, and refuses PGN by saying what it needs', () => {
  const [full, light] = [engine, forPlay].map((each) => each.newGame({ seed: 1 }));
  const command = { type: 'move', by: 'white', text: 'e4' };
  assert.deepEqual(light.send(command), full.send(command));
  assertThrowsCode(() => light.pgn(), 'play_only');
  assertThrowsCode(() => forPlay.readPgn('1. e4 *'), 'play_only');
});

/** Each tenth position of a game between weak bots, as moves from the start. */
function samplePositions(seed) {
  const moves = [];
  for (let ply = 0; ply < 100; ply += 1) {
    const { move } = engine.search({ moves, level: 2, seed: seed + ply });
    if (move) moves.push(move);
  }
  return moves.flatMap((_, ply) => (ply % 10 ? [] : [moves.slice(0, ply)]));
}

test('the modules search alike up to the first rating that uses the network', () => {
  const positions = samplePositions(1).slice(0, 5);
  const searches = (each, rating) =>
    positions.map((moves) => each.search({ moves, rating, seed: 1 }));
  for (const rating of [400, 900, 1500, FIRST_NETWORK_RATING - 1]) {
    assert.deepEqual(searches(forPlay, rating), searches(engine, rating), `${rating}`);
  }
  const withoutNetwork = searches(forPlay, FIRST_NETWORK_RATING);
  assert.ok(withoutNetwork.every(({ move }) => move));
  assert.notDeepEqual(withoutNetwork, searches(engine, FIRST_NETWORK_RATING));
});

test('each level plays at the rating that the page names for it', () => {
  for (const moves of samplePositions(1).slice(2, 5)) {
    for (let level = 1; level <= 8; level += 1) {
      const byRating = engine.search({ moves, rating: ratingOf({ bot: true, level }), seed: 1 });
      assert.deepEqual(engine.search({ moves, level, seed: 1 }), byRating);
    }
  }
});

test('without the move model, the module for play still takes a queen, and a wrong one is refused', async () => {
  const bare = await loadEngine({ wasm: forPlay.module });
  for (const bytes of [undefined, HABITS.subarray(1), Buffer.concat([HABITS, HABITS])]) {
    assert.throws(() => bare.addHabits(bytes), { code: 'bad_option', message: /habits\.bin/ });
  }
  for (let seed = 1; seed <= 10; seed += 1) {
    const { move } = bare.search({ moves: ['e2e4', 'e7e5', 'g1f3', 'd8g5'], level: 4, seed });
    assert.equal(move, 'f3g5');
  }
});

test('the timer moves alike with and without the move model', async () => {
  const bare = await loadEngine({ wasm: forPlay.module });
  const [full, light] = [engine, bare].map((each) => {
    const game = each.newGame({ seed: 1, turnSeconds: 15, now: 0 });
    for (let turn = 1; turn <= 20; turn += 1) game.send({ type: 'tick', now: 15_000 * turn });
    return game.view().moves;
  });
  assert.equal(full.length, 20);
  assert.deepEqual(light, full);
});

test('the bot answers a draw offer alike in both modules', () => {
  const players = [{ name: 'North' }, { name: 'Robin', bot: true }];
  const answers = new Set();
  for (const moves of [1, 200, 400, 600].flatMap(samplePositions)) {
    const replay = engine.newGame({ autoDraw: false });
    for (const text of moves) replay.send({ type: 'move', by: replay.view().turn, text });
    const options = { fen: replay.view().fen, players, color: 'white', seed: 1 };
    const [full, light] = [engine, forPlay].map((each) =>
      each.newGame(options).send({ type: 'offerDraw', by: 'white' }),
    );
    assert.deepEqual(light, full);
    answers.add(Boolean(full.view.end));
  }
  assert.equal(answers.size, 2);
});
