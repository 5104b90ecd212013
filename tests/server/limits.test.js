import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { LimitLog } from '../../web/server/log.js';
import { Guest, act, arrive, playMoves, seatTwo, startCommand } from './guests.js';

const ABNORMAL = 1006;
const TOO_BIG = 1009;

/** The HTTP status that an attempt to connect gets. */
const statusOf = (server, options) =>
  Guest.connect(server, options).then(
    () => 101,
    ({ message }) => Number(/\d{3}$/.exec(message)),
  );
/** Stops the server, which must have logged nothing else, and each limit once. */
async function limitsLogged(server) {
  const { code, complaints } = await server.stop();
  assert.equal(code, 0);
  return complaints
    .trim()
    .split('\n')
    .map((line) => /^\d{4}-\S+Z Limit (\w+)=\d+ reached/.exec(line)?.[1] ?? line)
    .sort();
}
const from = (address) => ({ headers: { 'X-Forwarded-For': address } });

test("only the server's own pages and listed origins may connect", async (context) => {
  const server = await startCommand(context, { flags: ['--origin', 'HTTPS://Games.test/chess/'] });
  const cases = [
    [{ origin: new URL(server.url).origin }, 101],
    [{ origin: 'https://games.test' }, 101],
    [{ origin: 'https://chess.test', headers: { Host: 'Chess.test:443' } }, 101],
    [{ origin: 'http://games.test' }, 403],
    [{ origin: 'https://games.test.other.test' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
  ];
  for (const [options, status] of cases)
    assert.equal(await statusOf(server, options), status, options.origin);
  assert.equal(await statusOf({ url: `${server.url}other/` }), 404);
});

test('tables, spectators, tabs and moves have their limits', async (context) => {
  const limits = { tables: 2, spectators: 1, tabs: 2, halfMoves: 2 };
  const server = await startCommand(context, { limits });
  const { white, black, table } = await seatTwo(server);
  const hosts = await Promise.all([1, 2, 3].map(() => Guest.connect(server)));
  const answers = await Promise.all(hosts.map((host) => host.create()));
  const outcomes = answers.map(({ type, code }) => code ?? type).sort();
  assert.deepEqual(outcomes, ['table', 'too_many_tables', 'too_many_tables']);

  await playMoves(white, black, 'e2e4 e7e5');
  white.propose({ type: 'move', move: 'd2d4' });
  assert.match((await white.next('refused')).text, /at most 2 half-moves/);
  await act(white, { type: 'resign' }, black);

  const watcher = await arrive(server, table);
  assert.equal((await (await Guest.connect(server)).join(table)).code, 'table_full');
  await arrive(server, table, watcher.person);
  await arrive(server, table, black.person);
  await arrive(server, table, black.person);
  assert.equal(await black.closed, ABNORMAL);
  assert.equal((await server.get('/health')).ok, true);
  await server.logs(RegExp(`spectators=1 reached at table ${table}`));
  assert.deepEqual(await limitsLogged(server), ['halfMoves', 'spectators', 'tables', 'tabs']);
});

test('connections are limited in all, and by address behind a proxy', async (context) => {
  const limits = { connections: 6, connectionsPerAddress: 1, tablesPerAddressPerHour: 1 };
  const server = await startCommand(context, { limits, flags: ['--proxy'] });
  const first = await Guest.connect(server, from('192.0.2.1'));
  assert.equal(await statusOf(server, from('192.0.2.9, 192.0.2.1')), 429);
  assert.equal(await statusOf(server, from('::ffff:192.0.2.1')), 429);
  assert.equal((await first.create()).type, 'table');
  await first.leave();
  while ((await server.get('/health')).connections > 0) await sleep(20);
  const again = await Guest.connect(server, from('192.0.2.1'));
  assert.equal((await again.create()).code, 'too_many_tables');

  assert.equal(await statusOf(server, from('2001:db8::1')), 101);
  assert.equal(await statusOf(server, from('2001:DB8:0:0:5::2')), 429);
  assert.equal(await statusOf(server, from('2001:db8:0:1::1')), 101);
  for (const status of [101, 101, 101, 503]) assert.equal(await statusOf(server), status);
  assert.deepEqual(await limitsLogged(server), Object.keys(limits).sort());
});

test('without --proxy, a claimed address is not believed', async (context) => {
  const server = await startCommand(context, { limits: { connectionsPerAddress: 1 } });
  for (const status of [101, 101]) assert.equal(await statusOf(server, from('192.0.2.1')), status);
});

test('an oversized message or a flood ends only its own connection', async (context) => {
  const server = await startCommand(context, { limits: { heartbeatSeconds: 3600 } });
  const { white, black } = await seatTwo(server);
  const [large, flood, pings, pieces] = await Promise.all(
    [1, 2, 3, 4].map(() => Guest.connect(server)),
  );
  large.socket.send(JSON.stringify({ type: 'ping' }).padEnd(8192));
  await large.next('pong');
  large.socket.send(' '.repeat(8193));
  for (let count = 0; count < 5000; count++) {
    flood.send({ type: 'ping' });
    pings.socket.ping();
  }
  // Empty continuation frames, of a message that never ends.
  pieces.socket.send('', { fin: false });
  pieces.socket._socket.write(Buffer.alloc(6 * 500_000, Buffer.from([0, 0x80, 0, 0, 0, 0])));
  await playMoves(white, black, 'e2e4 e7e5');
  assert.equal(await large.closed, TOO_BIG);
  assert.deepEqual([await flood.closed, await pings.closed], [ABNORMAL, ABNORMAL]);
  await pieces.closed;
  assert.deepEqual(await limitsLogged(server), ['messageBytes', 'messagesPerSecond']);
});

test('a little too much is refused in words, and the connection stays', async (context) => {
  const server = await startCommand(context, { limits: { messagesPerSecond: 1 } });
  const guest = await Guest.connect(server);
  const answers = [];
  for (let count = 0; count < 15; count++) guest.send({ type: 'ping' });
  for (let count = 0; count < 15; count++) answers.push((await guest.next()).code ?? 'pong');
  assert.deepEqual(new Set(answers), new Set(['pong', 'too_fast']));
  await sleep(1100);
  assert.equal((await guest.create()).type, 'table');
});

test('a spectator who stops reading is cut off, and the game goes on', async (context) => {
  const limits = { messagesPerSecond: 1_000_000, heartbeatSeconds: 3600 };
  const server = await startCommand(context, { limits });
  const { white, black, table } = await seatTwo(server);
  const watcher = await arrive(server, table);
  await Promise.all([white.drain(), black.drain()]);
  watcher.socket.pause();
  // The system's own buffers must fill first.
  let news = [];
  while (news.length === 0) {
    for (let count = 0; count < 200; count++)
      watcher.send({ type: 'join', table, ...watcher.person });
    news = await white.drain();
  }
  assert.deepEqual([news[0].event, news[0].seat], ['left', 'spectator']);
  await black.next('presence');
  await act(white, 'e2e4', black);
  watcher.socket.terminate();
  await server.logs(/Limit backlogBytes/);
});

test('the heartbeat ends a connection that is dead or never joins, and no other', async (context) => {
  const server = await startCommand(context, { limits: { heartbeatSeconds: 2 } });
  const { white, black, table } = await seatTwo(server);
  const idle = await Guest.connect(server);
  const dead = await arrive(server, table, { autoPong: false });
  assert.deepEqual([await idle.closed, await dead.closed], [ABNORMAL, ABNORMAL]);
  for (const player of [white, black]) {
    assert.equal((await player.next('presence')).event, 'joined');
    assert.equal((await player.next('presence')).event, 'left');
  }
  await act(white, 'e2e4', black);
  await server.logs(/Limit heartbeatSeconds/);
});

test('a limit is logged at once, then once a minute, and when it has passed', (context) => {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const lines = [];
  context.mock.method(console, 'error', (line) => /^\d/.test(line) && lines.push(line.slice(25)));
  const limitLog = new LimitLog({ tabs: 8 });
  for (const table of 'abc') limitLog.reached('tabs', table);
  context.mock.timers.tick(60_000);
  context.mock.timers.tick(60_000);
  assert.deepEqual(lines, [
    'Limit tabs=8 reached at table a.',
    'Limit tabs reached again at table c. Times in a minute: 2.',
    'Limit tabs has not been reached for a minute.',
  ]);
});

test('a stop does not wait on a client that is stalled or half connected', async (context) => {
  if (process.platform === 'win32') return context.skip('Windows has no signals');
  const server = await startCommand(context);
  const { white } = await seatTwo(server);
  white.socket.pause();
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  await once(socket, 'connect');
  socket.write('GET /tables HTTP/1.1\r\nUpgrade: websocket\r\n');
  assert.deepEqual(await server.stop(), { code: 0, complaints: '' });
  white.socket.terminate();
});
