import assert from 'node:assert/strict';
import { test } from 'node:test';
import { randomGame } from '../bench/support/games.js';
import { AS_WHITE, LOCAL } from '../browser/support/positions.js';
import { route } from '../cross-browser/support/route.js';
import { visit } from './support/session.js';
import { movesIn } from './support/transcript.js';

test('in a game of 40 moves, each is spoken exactly once and in order', async (t) => {
  const moves = randomGame(1, 80);
  const listener = await visit(t, LOCAL);
  let focused = 'e2';
  async function walkTo(square) {
    if (square === focused) return;
    const keys = route(focused, square).join(' ').replaceAll('Arrow', '');
    await listener.press(keys, new RegExp(square, 'i'));
    focused = square;
  }

  for (const [ply, move] of moves.entries()) {
    const [from, to, promotion] = move.match(/..?/g);
    const announcement = new RegExp(`from ${from} to ${to}`, 'i');
    // Both sides use both ways: a change of focus is when old messages tend to come back.
    if (ply % 3 === 0 || promotion) {
      await listener.typeMove(move, announcement);
    } else {
      await walkTo(from);
      await listener.press('Return', /selected/);
      await walkTo(to);
      await listener.press('Return', announcement);
    }
  }
  assert.deepEqual(
    movesIn(await listener.transcript()),
    moves.map((move) => move.slice(0, 4)),
  );
});

test('an instant reply keeps both moves, whether played on the board or typed', async (t) => {
  // Black's king is walled in on A8 and B8, so it can only shuffle between them.
  const fen = 'k7/3R4/8/8/8/8/4P3/2R1K3 w - - 0 1';
  const listener = await visit(t, { ...AS_WHITE, fen, level: 1 }, { replyPause: 0 });
  await listener.press('Return', /Pawn on E2 selected/);
  await listener.press('Up', /E3/);
  await listener.press('Return', /from A8 to B8/);
  await listener.typeMove('e4', /from B8 to A8/);
  await listener.typeMove('e5', /from A8 to B8/);
  const expected = ['e2e3', 'a8b8', 'e3e4', 'b8a8', 'e4e5', 'a8b8'];
  assert.deepEqual(movesIn(await listener.transcript()), expected);
});
