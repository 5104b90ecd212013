import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Guest, act, arrive, seatTwo, startCommand } from './guests.js';

test('the server moves for a player whose time is up, and their late move is ignored', async (context) => {
  const { white, black } = await seatTwo(await startCommand(context), { turnSeconds: 1 });
  const { fact } = await black.next('fact');
  assert.deepEqual([fact.seq, fact.type, fact.by], [1, 'timeUp', 'white']);
  white.propose({ type: 'resign' });
  assert.deepEqual((await white.next('fact')).fact, fact);
  assert.deepEqual((await white.next('fact')).fact.by, 'black');
  await white.join();
  assert.deepEqual([white.save.moves[0], white.save.end], [fact.move, null]);
});

test('the clock stands until the second player sits', async (context) => {
  const server = await startCommand(context, { limits: { graceSeconds: 0 } });
  const host = await Guest.connect(server);
  await host.create({ turnSeconds: 1 });
  await sleep(1200);
  await host.join();
  assert.deepEqual([host.seq, host.save.timeLeft], [0, 1000]);
});

test('a snapshot has the time left, which stands while no player is there', async (context) => {
  const server = await startCommand(context, { limits: { graceSeconds: 600 } });
  const { white, black, table } = await seatTwo(server, { turnSeconds: 600 });
  await sleep(100);
  const watcher = await arrive(server, table);
  assert.ok(watcher.save.timeLeft <= 599_901);
  await Promise.all([white.leave(), black.leave()]);
  await watcher.next('presence');
  await watcher.next('presence');
  await watcher.join();
  const { timeLeft } = watcher.save;
  await watcher.leave();
  await sleep(100);

  const blackAgain = await arrive(server, table, black.person);
  await sleep(100);
  await blackAgain.join();
  assert.equal(blackAgain.save.timeLeft, timeLeft, 'It waits for the player to move.');
  await arrive(server, table, white.person);
  await blackAgain.next('presence');
  await blackAgain.next('table');
  await sleep(20);
  await blackAgain.join();
  assert.ok(blackAgain.save.timeLeft < timeLeft);
});

test('no turn expires while the server is down, but one does if its player stays away', async (context) => {
  const first = await startCommand(context);
  const { white, black, table } = await seatTwo(first, { turnSeconds: 2 });
  await act(white, 'e2e4', black);
  await first.stop('SIGKILL');
  await sleep(2000);
  const second = await startCommand(context, { data: first.data, limits: { graceSeconds: 1 } });
  const back = await arrive(second, table, white.person);
  assert.deepEqual([back.save.moves, back.save.timeLeft], [['e2e4'], 2000]);
  await back.next('table');
  const { fact } = await back.next('fact');
  assert.deepEqual([fact.seq, fact.type, fact.by], [2, 'timeUp', 'black']);
});
