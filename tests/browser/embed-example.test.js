// docs/example/, with its own relay: two players and a spectator.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startExample } from '../../docs/example/relay.js';
import { useHosts } from './support/embedding.js';

const { open } = useHosts();

test('a game is played and watched through the site, across a dropped connection', async (t) => {
  const example = await startExample();
  t.after(example.close);
  async function join(name) {
    const player = await open(t, example.url);
    await player.page.locator('#join input').fill(name);
    await player.press('Enter');
    return player;
  }
  const north = await join('North');
  await north.listen(/North joins as white/);
  assert.equal(await north.board.isVisible(), false);
  const south = await join('South');
  await north.listen(/You are white/);
  await south.listen(/You are black/);
  assert.match(await north.move('f2f3'), /^You move pawn from F2 to F3/);
  await south.listen(/North moves pawn from F2 to F3/);
  await south.type('e5');

  const watcher = await join('West');
  await watcher.listen(/E7 to E5/);
  assert.match(await watcher.type('g4'), /watching/);
  await north.listen(/West joins/);
  assert.equal(await north.ask('F2'), 'North, white. South, black. West, spectator.');
  assert.equal(await north.ask('Alt+['), 'West joins as spectator.');
  await north.press('[');
  assert.match(await north.ask('t'), /^Your/);

  example.dropAll();
  await north.press('m', 'g', '4', 'Enter');
  await south.listen(/G2 to G4/);
  await south.press('m', 'Q', 'h', '4', 'Enter');
  await watcher.listen(/Checkmate/);
  for (const player of [north, south, watcher]) {
    await player.page.waitForFunction(() => document.title.startsWith('0-1'));
    assert.deepEqual(await player.notation(), ['f3', 'e5', 'g4', 'Qh4#']);
    assert.equal(await player.board.locator('[aria-live]').textContent(), '');
  }
});
