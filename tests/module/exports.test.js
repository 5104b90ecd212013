import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine } from 'earshot-chess';
import { FIRST_NETWORK_LEVEL } from '../../web/modes/bot-engines.js';
import { assertThrowsCode } from '../support/checks.js';
import { engine } from '../support/engine.js';

const forPlay = await loadEngine({ wasm: new URL('../../dist/play.wasm', import.meta.url) });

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

test('the modules search alike up to the first level that uses the network', () => {
  const positions = samplePositions(1).slice(0, 5);
  const searches = (each, level) =>
    positions.map((moves) => each.search({ moves, level, seed: 1 }));
  for (let level = 1; level < FIRST_NETWORK_LEVEL; level += 1) {
    assert.deepEqual(searches(forPlay, level), searches(engine, level), `level ${level}`);
  }
  const withoutNetwork = searches(forPlay, FIRST_NETWORK_LEVEL);
  assert.ok(withoutNetwork.every(({ move }) => move));
  assert.notDeepEqual(withoutNetwork, searches(engine, FIRST_NETWORK_LEVEL));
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
