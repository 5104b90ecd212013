// What the second protocol adds for a game over days.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_LISTED } from '../../web/online/messages.js';
import { CURRENT, Guest, act, arrive, newToken, seatTwo, startCommand } from './guests.js';

const limits = { graceSeconds: 0, abandonTimedSeconds: 1, abandonUntimedSeconds: 0 };
const server = await startCommand(null, { limits });
after(async () => assert.doesNotMatch((await server.stop()).complaints, /Unexpected/));

const seat = (options) => seatTwo(server, options, CURRENT);
const tell = (guest, type) => guest.send({ type, game: guest.game });

async function refusalOf(guest, fact) {
  guest.propose(fact);
  return (await guest.find('refused')).code;
}

test('a list tells of tables and of their changes, and is not presence', async () => {
  const { white, black, table } = await seat({ turnSeconds: 600 });
  const host = await Guest.connect(server, { name: 'Cveta', ...CURRENT });
  await host.create();
  await black.leave();
  await white.find('absence');

  const home = await Guest.connect(server);
  const { token } = black.person;
  const ids = [table, host.table, 'nothing'];
  home.send({ type: 'list', tables: ids.map((id) => ({ table: id, token })) });
  const [playing, waiting, gone] = (await home.next('list')).tables;
  assert.deepEqual(playing, {
    ...{ table, state: 'playing', seat: 'black', names: { white: 'Ana', black: 'Boris' } },
    ...{ game: 1, seq: 0, turn: 'white', end: null, winner: null, rematch: null },
  });
  assert.deepEqual([waiting.state, waiting.seat], ['waiting', 'spectator']);
  assert.deepEqual(waiting.names, { white: 'Cveta', black: null });
  assert.deepEqual(gone, { table: 'nothing', state: 'gone' });
  assert.deepEqual(await host.drain(), []);

  white.propose({ type: 'move', move: 'e2e4' });
  assert.deepEqual((await home.next('list')).tables, [{ ...playing, seq: 1, turn: 'black' }]);
  await white.find('fact');
  assert.ok((await white.drain()).every(({ type }) => type !== 'presence'));
  white.propose({ type: 'resign' });
  const [{ state, end, winner }] = (await home.next('list')).tables;
  assert.deepEqual([state, end, winner], ['ended', 'resignation', 'black']);

  home.send({ type: 'list', tables: [] });
  await home.next('list');
  await arrive(server, host.table);
  assert.deepEqual(await home.drain(), []);
});

test('what is malformed in the second protocol is refused', async () => {
  const guest = await Guest.connect(server);
  const entry = { table: 'a', token: newToken() };
  for (const message of [
    { type: 'list' },
    { type: 'list', tables: [null] },
    { type: 'list', tables: [{ table: 'a' }] },
    { type: 'list', tables: Array(MOST_LISTED + 1).fill(entry) },
    { type: 'join', ...entry, protocol: 3 },
    { type: 'join', ...entry, takesSeat: 'no' },
    { type: 'phrase', id: 'Any words at all' },
    { type: 'freeSeat' },
  ]) {
    guest.send(message);
    assert.equal(await guest.refusal(), 'bad_message', JSON.stringify(message));
  }
});

test('a join can leave the free seat alone', async () => {
  const { table } = await (await Guest.connect(server, CURRENT)).create();
  const guest = await Guest.connect(server, CURRENT);
  guest.send({ type: 'join', table, takesSeat: false, ...guest.person });
  const { waiting, host } = await guest.next('table');
  assert.deepEqual([guest.seat, waiting, host], ['spectator', true, 'white']);
});

test('the host frees the other seat, until the first move', async () => {
  const { white, black, table } = await seat();
  tell(black, 'freeSeat');
  assert.equal(await black.refusal(), 'cannot_free');
  tell(white, 'freeSeat');
  for (const guest of [white, black]) {
    assert.deepEqual(await guest.next(), { type: 'freed', seat: 'black', name: 'Boris' });
    assert.equal((await guest.next('table')).waiting, true);
  }
  assert.equal(black.seat, 'spectator');
  await black.leave();
  assert.equal((await arrive(server, table, black.person)).seat, 'spectator');

  const friend = await arrive(server, table, { name: 'Cveta', ...CURRENT });
  assert.deepEqual([friend.seat, friend.save.black.name], ['black', 'Cveta']);
  await white.drain();
  await act(white, 'e2e4', friend);
  tell(white, 'freeSeat');
  assert.equal(await white.refusal(), 'cannot_free');
});

test('players say set phrases, a few a minute, and spectators only hear them', async () => {
  const { white, black, table } = await seat();
  const watcher = await arrive(server, table, CURRENT);
  await Promise.all([white.drain(), black.drain()]);
  const phrase = { type: 'phrase', id: 'goodLuck' };
  watcher.send(phrase);
  assert.equal(await watcher.refusal(), 'bad_fact');
  for (let count = 0; count < 7; count++) white.send({ ...phrase, text: 'Other words' });
  assert.equal((await white.find('refused')).code, 'too_chatty');
  for (const hearer of [black, watcher])
    assert.deepEqual(await hearer.drain(), Array(6).fill({ ...phrase, by: 'white' }));
});

describe('absence', { concurrency: true }, () => {
  async function leftAtMoveTwo(options) {
    const seated = await seat(options);
    const { white, black, table } = seated;
    await act(white, 'e2e4', black);
    const watcher = await arrive(server, table, CURRENT);
    await Promise.all([white.leave(), black.leave()]);
    await watcher.find('table', ({ stopped }) => stopped);
    return seated;
  }

  test("a player back alone is asked before the absent one's time runs", async () => {
    const { white, table } = await leftAtMoveTwo({ turnSeconds: 2 });
    const back = await Guest.connect(server, white.person);
    const { asking, stopped } = await back.join(table);
    assert.deepEqual([asking, stopped], [true, true]);
    await sleep(2100);
    assert.ok((await back.drain()).every(({ type }) => type === 'absence'));
    tell(back, 'startClock');
    assert.equal((await back.find('table')).asking, false);
    assert.equal((await back.find('fact')).fact.type, 'timeUp');
  });

  test('one back alone on their own turn is asked after their move, until the other comes', async () => {
    const { white, black, table } = await leftAtMoveTwo({ turnSeconds: 600 });
    const back = await Guest.connect(server, black.person);
    const { asking, stopped } = await back.join(table);
    assert.deepEqual([asking, stopped], [false, false]);
    back.propose({ type: 'move', move: 'e7e5' });
    assert.equal((await back.find('table')).asking, true);
    const { timeLeft } = back.save;
    await back.join();
    assert.equal(back.save.timeLeft, timeLeft);
    await arrive(server, table, white.person);
    const again = await back.find('table');
    assert.deepEqual([again.asking, again.stopped], [false, false]);
  });

  test('a timed game can be claimed once the opponent has been away long enough', async () => {
    const { white, black, table } = await seat({ clock: { seconds: 600 } });
    assert.equal(await refusalOf(white, { type: 'abandon' }), 'not_abandoned');
    await black.leave();
    await white.find('absence', ({ claimIn }) => claimIn === 0);
    const back = await arrive(server, table, black.person);
    assert.equal((await white.find('absence')).claimIn, null);
    assert.equal(await refusalOf(white, { type: 'abandon' }), 'not_abandoned');
    await back.leave();
    await white.find('absence', ({ claimIn }) => claimIn === 0);
    await act(white, { type: 'abandon' });
    const { save } = await arrive(server, table, black.person);
    assert.deepEqual([save.end, save.winner], ['abandoned', 'white']);
  });

  test("an untimed game can be claimed only on the absent one's turn, also as a draw", async () => {
    const { white, black, table } = await seat();
    await black.leave();
    await white.next('presence');
    assert.equal(await refusalOf(white, { type: 'abandon' }), 'not_abandoned');
    await act(white, 'e2e4');
    assert.equal((await white.next('absence')).claimIn, 0);
    await act(white, { type: 'abandon', draw: true });
    const { save } = await arrive(server, table, black.person);
    assert.deepEqual([save.end, save.winner], ['abandoned', null]);
  });

  for (const signal of ['SIGTERM', 'SIGKILL']) {
    test(`absence outlasts ${signal}, and the downtime is no part of it`, async (context) => {
      const DOWNTIME = 2000;
      const first = await startCommand(context);
      const { white, black, table } = await seatTwo(first, { turnSeconds: 600 }, CURRENT);
      const start = performance.now();
      await black.leave();
      await white.find('absence');
      await sleep(500);
      await act(white, 'e2e4');
      const before = (await white.join()).claimIn;
      await first.stop(signal);
      await sleep(DOWNTIME);
      const second = await startCommand(context, { data: first.data });
      const { claimIn } = await (await Guest.connect(second, white.person)).join(table);
      assert.ok(before < 120_000 && claimIn < (before + 120_000) / 2, `${before}, ${claimIn}`);
      assert.ok(120_000 - claimIn < performance.now() - start - DOWNTIME);
    });
  }
});
