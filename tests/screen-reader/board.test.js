import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOCAL, MATE_IN_ONE, PROMOTION } from '../browser/support/positions.js';
import { visit } from './support/session.js';
import { movesIn, timesSaid } from './support/transcript.js';

/** White's pawn on E2 can take on D3, and black's rook can then check from C1. */
const SKIRMISH = '6k1/8/8/8/2r5/3n4/4P3/R5K1 w - - 0 1';

test('a square is spoken as its name and its piece, and nothing else', async (t) => {
  const listener = await visit(t, LOCAL);
  for (const [key, label] of [
    ['Up', 'E3.'],
    ['Left', 'D3.'],
    ['Down', 'D2: white pawn.'],
    ['Down', 'D1: white queen.'],
    ['End', 'H1: white rook.'],
    ['Home', 'A1: white rook.'],
    ['Left', 'H2: white pawn.'],
  ]) {
    assert.equal(await listener.press(key, /[A-H][1-8]/), label);
  }
});

test('after a flip, Up leads towards white', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('shift+f', /black is at the bottom/);
  assert.equal(await listener.press('Up', /E1/), 'E1: white king.');
});

test('a selection, a refusal and a cancellation are each spoken once', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('Return', /Pawn on E2 selected/);
  await listener.press('Up Up Up', /E5/);
  await listener.press('Return', /Illegal move\. The pawn on E2/);
  await listener.press('BackSpace', /Selection cancelled/);
  const transcript = await listener.transcript();
  for (const sentence of ['Pawn on E2 selected', 'Illegal move', 'Selection cancelled']) {
    assert.equal(timesSaid(transcript, sentence), 1, transcript);
  }
});

test('a capture names its victim, and a check follows its move', async (t) => {
  const listener = await visit(t, { ...LOCAL, fen: SKIRMISH });
  await listener.press('Return', /selected/);
  await listener.press('Up Left', /D3: black knight/);
  await listener.press('Return', /pawn from E2 to D3 and takes [^.]*knight/);
  await listener.typeMove('Rc1', /rook from C4 to C1\..*[Cc]heck/);
  assert.deepEqual(movesIn(await listener.transcript()), ['e2d3', 'c4c1']);
});

test('a promotion offers its keys, can be cancelled, and names the new piece', async (t) => {
  const listener = await visit(t, { ...LOCAL, fen: PROMOTION });
  await listener.press('7 shift+1', /A7/);
  await listener.press('Return', /selected/);
  await listener.press('Up', /A8/);
  await listener.press('Return', /Promotion on A8.*K for knight/);
  await listener.press('BackSpace', /Promotion cancelled/);
  await listener.typeMove('a7a8', /Promotion on A8/);
  // In browse mode Orca would keep K for itself.
  await listener.press('k', /pawn from A7 to A8.*promoted to a knight/);
  assert.deepEqual(movesIn(await listener.transcript()), ['a7a8']);
});

test('mate is spoken with its winner, and the board can still be explored', async (t) => {
  const listener = await visit(t, { ...LOCAL, fen: MATE_IN_ONE });
  await listener.typeMove('Ra8', /rook from A1 to A8.*Checkmate.*White wins/);
  assert.equal(await listener.press('Down', /E1/), 'E1: white king.');
});
