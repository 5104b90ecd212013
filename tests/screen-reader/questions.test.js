import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOCAL } from '../browser/support/positions.js';
import { visit } from './support/session.js';
import { movesIn } from './support/transcript.js';

/** White's knight on D4 is attacked by the pawn on E5, and defended by the rook on D1. */
const GAME = { ...LOCAL, fen: '4k3/1b6/8/4p3/3N4/8/P6P/3RK3 w - - 0 1' };

test('a question asked again is answered again', async (t) => {
  const listener = await visit(t, LOCAL);
  for (let time = 0; time < 3; time++) {
    assert.equal(await listener.press('t', /to move/), 'White to move.');
  }
});

// Orca has its own use for most of these keys in browse mode.
test('one key each tells the attackers, the moves, the danger and the pieces', async (t) => {
  const listener = await visit(t, GAME);
  await listener.press('Up Up Left', /D4: white knight/);
  await listener.press('a', /Attacked by pawn on E5.*Defended by rook on D1/);
  await listener.press('v', /can go to B3, B5/);
  await listener.press('w', /knight on D4 can be won/);
  await listener.press('shift+p', /King on E8.*Bishop on B7.*Pawn on E5/);
});

test('a jump speaks the square that it lands on, and nothing else', async (t) => {
  const listener = await visit(t, GAME);
  assert.equal(await listener.press('4', /E4/), 'E4.');
  assert.equal(await listener.press('shift+4', /D4/), 'D4: white knight.');
  assert.equal(await listener.press('shift+v', /B3/), 'B3.');
  await listener.press('j', /Which piece/);
  assert.equal(await listener.press('k', /E1/), 'E1: white king.');
});

test('the scratch board is announced on the way in, in its moves, and on the way out', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('z', /Scratch board\. Moves here do not count/);
  await listener.typeMove('e4', /Scratch:.*from E2 to E4/);
  await listener.press('z', /Back to the real game\. White to move/);
  assert.deepEqual(movesIn(await listener.transcript()), ['e2e4']);
});

test('the move field costs four words at most, speaks each move once, and takes questions', async (t) => {
  const listener = await visit(t, LOCAL);
  const heard = [await listener.press('m', /Move entry/)];
  // One at a time, since Orca reads out text that comes faster than its keys.
  for (const key of 'e4') heard.push(await listener.press(key, /^/));
  heard.push(await listener.press('Return', /from E2 to E4/));
  const [before] = heard.join(' ').split('White moves');
  assert.ok(before.match(/\w+/g).length <= 4, before);
  await listener.submit('knight f6', /from G8 to F6/);
  await listener.submit('turn', /White to move/);
  await listener.submit('time', /unlimited/);
  assert.deepEqual(movesIn(listener.transcriptSoFar), ['e2e4', 'g8f6']);
});
