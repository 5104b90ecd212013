import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine } from 'earshot-chess';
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
