import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { engine } from '../support/engine.js';

test('the WebAssembly module exports exactly the listed names', () => {
  const list = readFileSync(new URL('../../wasm-bridge/exports.txt', import.meta.url), 'utf8');
  const exported = WebAssembly.Module.exports(engine.module).map(({ name }) => name);
  assert.deepEqual(exported.toSorted(), list.trim().split(/\s+/).toSorted());
});
