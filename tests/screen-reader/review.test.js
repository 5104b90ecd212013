import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOCAL } from '../browser/support/positions.js';
import { visit } from './support/session.js';

test('a review is heard: its summary, a moment, a hint and another try', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('i', /FEN or PGN/);
  await listener.submit('1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0', /Replay/);
  await listener.press('shift+a', /1 key moment/);
  assert.match(
    await listener.press('shift+Down', /explores/),
    /^Moment 1 of 1\. Black's move 3.*mate/,
  );
  await listener.press('shift+y', /Find a better move for Black/);
  await listener.press('h', /Press H again/);
  await listener.typeMove('g6', /Yes, that is/);
  await listener.press('shift+x', /move 3, knight to F6/);
});

test('a warning before a blunder is heard, and the board after it', async (t) => {
  const game = { opponent: 'bot', color: 'white', fen: '4k3/8/4p3/8/8/8/7P/3QK3 w' };
  const listener = await visit(t, game, { warnBlunders: true });
  await listener.press('h', /Press H again/);
  await listener.press('m', /Move entry/);
  await listener.submit('Qd5', /queen.*Play it anyway\?.*think again/);
  await listener.press('Return', /Move entry/);
  await listener.press('Escape', /E2/);
});
