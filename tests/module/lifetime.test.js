import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from 'earshot-chess';
import { engine } from '../support/engine.js';
import { assertThrowsCode } from '../support/checks.js';
import { ask, gameAfter, newGame, play, undo } from '../support/play.js';
import { FOOLS_MATE, PROMOTION, START } from '../support/positions.js';

test('a closed game refuses commands, and its other calls throw', () => {
  const game = newGame();
  game.close();
  const { ok, error, events } = game.send({ type: 'resign', by: 'white' });
  assert.deepEqual([ok, error.code, events], [false, 'game_closed', []]);
  assertThrowsCode(() => game.view(), 'game_closed');
  assertThrowsCode(() => game.record(), 'game_closed');
  assertThrowsCode(() => game.setSpeech({ listener: 'white' }), 'game_closed');
});

test('a closed game cannot touch the game that takes its place in memory', () => {
  const closed = newGame();
  closed.close();
  const open = newGame();
  closed.send({ type: 'resign', by: 'white' });
  closed.close();
  assert.deepEqual(play(open, 'e4').view.moves, ['e2e4']);
});

test('thousands of open games keep apart, and each is small', () => {
  const before = engine.memoryInUse();
  const { legal } = newGame().view();
  const firstMove = (index) => legal[index % legal.length];
  const games = Array.from({ length: 2000 }, (_, index) =>
    gameAfter(firstMove(index), { white: `Player ${index}` }),
  );
  const bytesEach = (engine.memoryInUse() - before) / games.length;
  assert.ok(bytesEach > 0 && bytesEach < 32_000, `${bytesEach} bytes a game`);
  games.forEach((game, index) => {
    const { moves, seats } = game.view();
    assert.deepEqual([moves, seats.white.name], [[firstMove(index)], `Player ${index}`]);
    game.close();
  });
});

function useEveryKindOfCall() {
  const game = gameAfter(FOOLS_MATE, { turnSeconds: 15 });
  undo(game);
  game.record();
  game.setSpeech({ listener: 'black' });
  for (const what of ['board', 'status', 'time', 'lastMove']) ask(game, what);
  for (const fen of ['8', PROMOTION]) game.send({ type: 'importFen', by: 'white', fen });
  for (const text of ['?', 'Ke3', 7, 'a8']) game.send({ type: 'move', by: 'white', text });
  game.send({ type: 'tick', now: 15_000 });
  game.close();
  engine.perft(START, 1);
  engine.search({ moves: ['e2e4'], nodes: 100 });
  assert.throws(() => engine.search({ moves: ['e2e4', 'e2e4'], nodes: 100 }));
  assert.throws(() => newGame({ fen: '8' }));
  assert.throws(() => newGame({ turnSeconds: -1 }));
}

test('nothing is leaked by games, refusals or errors', () => {
  // The first round may set up buffers that the engine keeps.
  useEveryKindOfCall();
  const before = engine.memoryInUse();
  for (let round = 0; round < 30; round++) useEveryKindOfCall();
  assert.equal(engine.memoryInUse(), before);
});

test('an engine loaded from the compiled module has a memory of its own', async () => {
  const second = await loadEngine({ wasm: engine.module });
  const before = engine.memoryInUse();
  assert.deepEqual(play(second.newGame(), 'e4').view.moves, ['e2e4']);
  assert.equal(engine.memoryInUse(), before);
});
