// Node has no Worker, so the bot thinks on the page's thread.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { Board, loadForPlay } from './support/board.js';
import { fetchBuilt } from './support/world.js';

/** The bot has white, and an engine that has yet to get the move model. */
async function opening(seat, options) {
  const board = new Board();
  const players = [{ bot: true, ...seat }, {}];
  board.start({ players, color: 'white', seed: 5, ...options }, await loadForPlay());
  board.heard();
  return board;
}

const delayFiles = (seconds) => {
  globalThis.fetch = (url) =>
    new Promise((resolve) => setTimeout(() => resolve(fetchBuilt(url)), 1000 * seconds));
};

test("with no worker, a rated bot plays the full engine's move for the seed", async () => {
  const fen = 'r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 9';
  for (const seat of [{ level: 1 }, { level: 6 }, { rating: 1990 }, { rating: 2400 }]) {
    for (const seed of [1, 2, 3]) {
      const board = await opening(seat, { fen, seed });
      assert.match(await board.after(2), /^Computer/);
      assert.deepEqual(board.moves, [engine.search({ fen, seed, ...seat }).move]);
    }
  }
});

test('a slow move model is waited for, with a word', async () => {
  delayFiles(30);
  const board = await opening({ rating: 1200 });
  assert.equal(await board.after(29), 'The computer is still loading this level.');
  assert.match(await board.after(2), /^Computer moves/);
  assert.deepEqual(board.moves, [engine.search({ rating: 1200, seed: 5 }).move]);
});

test('a move model that never comes does not cost the bot its turn', async () => {
  delayFiles(1000);
  const board = await opening({ level: 3 }, { turnSeconds: 15 });
  assert.match(await board.after(8), /has not loaded.* Computer moves/);
});

test('a wrong file is told once, and the move model is taken up later', async () => {
  globalThis.fetch = async () => ({ arrayBuffer: async () => Buffer.from('Not found') });
  const board = await opening({ level: 3 });
  assert.match(await board.after(2), /^This level has not loaded.* Computer moves/);
  assert.ok(board.stack.game.hadHelp);
  globalThis.fetch = fetchBuilt;
  board.type('Nf6');
  assert.match(await board.after(2), /^Computer/);
  const request = { rating: 900, seed: 1 };
  assert.deepEqual(board.stack.game.engine.search(request), engine.search(request));
});

test('full strength searches by time, unless its seed was chosen', async (t) => {
  const search = t.mock.method(engine, 'search');
  for (const seed of [undefined, 5]) {
    const board = await opening({ level: 10 }, { seed });
    await board.after(2);
    board.close();
  }
  assert.deepEqual(
    search.mock.calls.map((call) => call.arguments[0].ms),
    [1000, undefined],
  );
});
