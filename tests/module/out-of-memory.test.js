// The real module, with its memory used up. tests/engine fails each allocation in turn.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine } from 'earshot-chess';
import { assertThrowsCode } from '../support/checks.js';
import { play } from '../support/play.js';

/** The module, with the maximum in its memory section lowered from 2 GB to 8 MB. */
function smallModule() {
  const bytes = readFileSync(new URL('../../dist/engine.wasm', import.meta.url));
  const section = Buffer.from([5, 6, 1, 1, 64, 0x80, 0x80, 2]);
  const start = bytes.indexOf(section);
  assert.ok(start > 0, 'the memory section is found');
  bytes.set([0x81, 0], start + section.length - 2);
  return bytes;
}

test('when memory is used up, calls say so, and the game goes on once some is freed', async () => {
  const engine = await loadEngine({ wasm: smallModule() });
  const game = engine.newGame();
  const { view } = play(game, 'e4 e5');
  const save = game.save();
  const others = [];
  assertThrowsCode(() => {
    for (;;) others.push(engine.loadGame(save));
  }, 'out_of_memory');

  // With more and more room, memory runs out at ever later steps of reading and replying.
  const padded = save.replace('{', `{"notes":${JSON.stringify(Array(3000).fill('note'))},`);
  let loaded;
  let refusals = 0;
  while (!loaded) {
    try {
      loaded = engine.loadGame(padded);
    } catch (error) {
      assert.equal(error.code, 'out_of_memory');
      refusals++;
      others.pop().close();
    }
  }
  assert.ok(refusals > 20, `${refusals} refusals`);
  assert.deepEqual([game.view(), game.save(), loaded.save()], [view, save, save]);
  assert.equal(play(game, 'Nf3').view.moves.length, 3);
});
