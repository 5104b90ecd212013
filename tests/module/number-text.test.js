// Each conversion of the modules' own snprintf, which native builds do not use.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { ask } from '../support/play.js';

test('counters are written with all their digits', () => {
  for (const counters of ['0 1', '9 10', '99 1000']) {
    const fen = `4k3/8/8/8/8/8/8/R3K3 w Q - ${counters}`;
    assert.equal(engine.newGame({ fen }).view().fen, fen);
  }
});

test('a number past 32 bits is saved whole', () => {
  const seed = 2 ** 47 + 1;
  assert.match(engine.newGame({ seed }).save(), new RegExp(`\\b${seed}\\b`));
});

test('a lost position has a negative score', () => {
  assert.ok(engine.search({ fen: '4k3/8/8/8/8/8/8/Q3K3 b - - 0 1', depth: 2 }).score < -500);
});

test('control characters are escaped in hexadecimal', () => {
  const turn = 'Z\u0001\u001f.';
  engine.addLocale({ locale: 'xx', messages: { turn } });
  assert.equal(ask(engine.newGame({ locale: 'xx' }), 'turn'), turn);
});
