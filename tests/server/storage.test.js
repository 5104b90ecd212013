import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { DIST, ROOT } from '../../ci/support/paths.js';
import { openSqliteStorage } from '../../web/server/tables/sqlite-storage.js';
import { engine } from '../support/engine.js';
import { CURRENT, Guest, act, arrive, playMoves, seatTwo, startCommand } from './guests.js';
import { ask, blockWrites, scratchFolder } from './support.js';

const FIXTURE = readFileSync(join(ROOT, 'tests/fixtures/tables-1.sql'), 'utf8');
const FIXTURE_TABLE = 'fixturetablenumber22';
const KILLED_TABLE = 'fn8u23vtcfmpbpjkxdhu';

const TIME = String.raw`\d{4}-\d\d-\d\dT[\d:.]+Z`;

const fileIn = (data) => join(data, 'tables.sqlite');

function folderWith(statements) {
  const data = scratchFolder();
  const database = new DatabaseSync(fileIn(data));
  database.exec(statements);
  database.close();
  return data;
}

async function assertPageAlone(server, reason) {
  assert.equal((await ask(server.url, '/')).status, 200);
  assert.deepEqual(await server.get('/server.json'), { tables: false });
  assert.deepEqual(await server.get('/health'), { ok: true, tables: false });
  const { code, complaints } = await server.stop();
  assert.equal(code, 0);
  assert.match(complaints, reason);
  assert.doesNotMatch(complaints, /^\s+at /m);
}

test('a clean stop says goodbye, and keeps the tables but no token', async (context) => {
  const first = await startCommand(context);
  const { white, black, table } = await seatTwo(first, { turnSeconds: 600 });
  await playMoves(white, black, 'e2e4 e7e5');
  await act(white, { type: 'offerDraw' }, black);
  await sleep(100);
  assert.deepEqual(await first.stop(), { code: 0, complaints: '' });
  assert.deepEqual([await white.next(), await white.closed], [null, 1001]);
  assert.deepEqual(readdirSync(first.data), ['tables.lock', 'tables.sqlite']);
  const stored = readFileSync(fileIn(first.data));
  assert.deepEqual([stored.includes(table), stored.includes(white.person.token)], [true, false]);

  const back = await arrive(await startCommand(context, { data: first.data }), table, black.person);
  assert.ok(back.save.timeLeft <= 599_901);
  assert.equal((await act(back, { type: 'answer', accept: true })).seq, 4);
});

test('a database of format 1 still opens', async (context) => {
  const server = await startCommand(context, { data: folderWith(FIXTURE) });
  const guest = await Guest.connect(server, { token: 'b'.repeat(32) });
  const { seat, game, rematch } = await guest.join(FIXTURE_TABLE);
  assert.deepEqual([seat, game, rematch, guest.seq], ['black', 1, 'white', 3]);
  assert.deepEqual([guest.save.moves, guest.save.end], [['e2e4', 'e7e5'], 'resignation']);
  guest.send({ type: 'rematch', game, accept: true });
  await guest.next('table');
  const { black, options } = guest.save;
  assert.deepEqual([guest.seat, black.name, options.turnSeconds], ['white', 'Željko', 600]);
});

test('format 1 becomes format 2, with every row as it was and an index for the sweep', async (context) => {
  const data = folderWith(FIXTURE);
  const read = (query) => {
    const database = new DatabaseSync(fileIn(data));
    const rows = database.prepare(query).all();
    database.close();
    return rows.map((row) => ({ ...row }));
  };
  const [before] = read('SELECT * FROM tables');
  const server = await startCommand(context, { data });
  const guest = await Guest.connect(server);
  guest.send({ type: 'list', tables: [{ table: FIXTURE_TABLE, token: 'b'.repeat(32) }] });
  const [{ state, seat, end, winner }] = (await guest.next('list')).tables;
  assert.deepEqual([state, seat, end, winner], ['ended', 'black', 'resignation', 'black']);
  await server.stop();
  assert.deepEqual(read('PRAGMA user_version'), [{ user_version: 2 }]);
  assert.deepEqual(read('SELECT * FROM tables'), [{ ...before, moves: '', state: null }]);
  const [{ detail }] = read('EXPLAIN QUERY PLAN SELECT id FROM tables WHERE written < 1');
  assert.match(detail, /INDEX tables_by_written/);
});

test('a database of format 2 opens, with the moves and the time since its save', async (context) => {
  const data = folderWith(readFileSync(join(ROOT, 'tests/fixtures/tables-2.sql'), 'utf8'));
  const server = await startCommand(context, { data });
  const guest = await Guest.connect(server, { token: 'a'.repeat(32), ...CURRENT });
  const { seat, host, asking, claimIn } = await guest.join(FIXTURE_TABLE);
  assert.deepEqual([seat, host, asking, claimIn, guest.seq], ['white', 'white', true, 0, 3]);
  const view = engine.loadGame(JSON.stringify(guest.save)).view();
  assert.deepEqual(view.moves, ['e2e4', 'e7e5', 'g1f3']);
  assert.deepEqual(view.clock, { white: 603_000, black: 450_000 });
});

test('a database that a kill left with its log opens whole', async (context) => {
  // Written through better-sqlite3, which the first release used. Every row is in the log alone.
  const data = scratchFolder();
  cpSync(join(ROOT, 'tests/fixtures/tables-1-killed'), data, { recursive: true });
  const server = await startCommand(context, { data });
  const guest = await Guest.connect(server, { token: 'b'.repeat(32) });
  assert.equal((await guest.join(KILLED_TABLE)).seat, 'black');
  assert.deepEqual([guest.seq, guest.save.moves], [3, ['e2e4', 'e7e5', 'g1f3']]);
  assert.equal((await act(guest, 'b8c6')).seq, 4);
});

test('an id with more after a zero byte names no table', async (context) => {
  const server = await startCommand(context, { data: folderWith(FIXTURE) });
  assert.equal((await (await Guest.connect(server)).join(`${FIXTURE_TABLE}\0x`)).code, 'no_table');
});

function damaged(damage) {
  const data = folderWith(FIXTURE);
  writeFileSync(fileIn(data), damage(readFileSync(fileIn(data))));
  return data;
}

const UNUSABLE = [
  ['newer', () => folderWith(`${FIXTURE}; PRAGMA user_version = 99`), /newer.*format 99/],
  ["another program's", () => folderWith('CREATE TABLE notes (a)'), /another program/],
  ['not SQLite', () => damaged(() => 'words '.repeat(99)), /tables\.sqlite is damaged/],
  ['cut short', () => damaged((bytes) => bytes.subarray(0, 6000)), /is damaged/],
  // SQLite only reads a file with this byte, whoever asks. A mode would not stop root.
  ['read-only', () => damaged((bytes) => bytes.fill(3, 18, 19)), /tables\.sqlite is read-only/],
  ['overwritten', () => damaged((bytes) => bytes.fill(7, 4096, 4200)), /is damaged/],
];
for (const [kind, make, reason] of UNUSABLE) {
  test(`a database that is ${kind} is refused and left as it is`, async (context) => {
    const data = make();
    const before = readFileSync(fileIn(data));
    await assertPageAlone(await startCommand(context, { data }), reason);
    assert.deepEqual(readFileSync(fileIn(data)), before);
  });
}

test('one damaged table is refused, and the others go on', async (context) => {
  const data = folderWith(`${FIXTURE}; UPDATE tables SET save = '{'`);
  const server = await startCommand(context, { data });
  assert.equal((await (await Guest.connect(server)).join(FIXTURE_TABLE)).code, 'storage');
  await seatTwo(server);
  assert.match((await server.stop()).complaints, /Cannot read table fixture/);
});

test('a second server on one folder serves the page alone', async (context) => {
  const first = await startCommand(context);
  const { white, black } = await seatTwo(first);
  await assertPageAlone(await startCommand(context, { data: first.data }), /Another server/);
  await act(white, 'e2e4', black);
});

test('a folder that cannot be used, or that is public, is named', async (context) => {
  const file = join(scratchFolder(), 'a file');
  writeFileSync(file, '');
  await assertPageAlone(await startCommand(context, { data: file }), /a file cannot hold them/);
  await assertPageAlone(await startCommand(context, { data: join(DIST, 'data') }), /Anyone could/);
});

test('without a package or its add-on, the command serves the page and says why', async (context) => {
  const home = scratchFolder();
  const folder = join(home, 'dist');
  cpSync(DIST, folder, { recursive: true });
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(home, 'node_modules'));
  const install = (path) =>
    cpSync(join(ROOT, 'node_modules', path), join(home, 'node_modules', path), { recursive: true });
  await assertPageAlone(await startCommand(context, { folder }), /npm install ws/);
  install('ws');
  const driver = '@photostructure/sqlite';
  await assertPageAlone(await startCommand(context, { folder }), RegExp(`npm install ${driver}@1`));
  [`${driver}/package.json`, `${driver}/dist`, 'node-gyp-build'].forEach(install);
  const withoutAddOn = /No native build was found for platform=[^]*node-gyp rebuild/;
  await assertPageAlone(await startCommand(context, { folder }), withoutAddOn);
});

test('what cannot be stored is refused, and changes nothing', async (context) => {
  const server = await startCommand(context);
  const { white, black } = await seatTwo(server, { turnSeconds: 600 });
  const host = await Guest.connect(server);
  const { table } = await host.create();
  await act(white, 'e2e4', black);
  await sleep(100);

  const unblock = blockWrites(server);
  black.propose({ type: 'move', move: 'e7e5' });
  assert.equal(await black.refusal(), 'storage');
  const guest = await Guest.connect(server);
  assert.equal((await guest.join(table)).code, 'storage');
  assert.equal((await guest.create()).code, 'storage');
  assert.equal((await ask(server.url, '/health')).status, 503);
  assert.deepEqual([await white.drain(), await host.drain()], [[], []]);
  await black.join();
  assert.deepEqual([black.seq, black.save.moves], [1, ['e2e4']]);
  assert.ok(black.save.timeLeft <= 599_901);

  unblock();
  assert.equal((await act(black, 'c7c5', white)).seq, 2);
  assert.equal((await guest.join(table)).seat, 'black');
  assert.deepEqual(await server.get('/health'), {
    ok: true,
    tables: true,
    stored: 2,
    connections: 4,
  });
  const lines = (await server.stop()).complaints.trim().split('\n');
  assert.equal(lines.length, 2);
  assert.match(lines[0], RegExp(`^${TIME} Cannot write table ${black.table} to .*locked$`));
  assert.match(lines[1], RegExp(`^${TIME} Writing works again, for table ${black.table}`));
});

test('a sweep with nothing to delete does not clear a failed write', async (context) => {
  const data = scratchFolder();
  const storage = await openSqliteStorage(data);
  context.after(storage.close);
  context.mock.method(console, 'error', () => {});
  const record = { id: 'a', options: {}, seats: {}, game: 1, seq: 0, save: '', moves: '' };
  const write = () => storage.write({ ...record, rematch: null, state: null });
  const unblock = blockWrites({ data });
  await assert.rejects(write());
  unblock();
  assert.deepEqual(
    storage.expire(Date.now(), () => false),
    [],
  );
  storage.mark(storage.began + 1);
  assert.equal(storage.isSound(), false);
  await write();
  assert.equal(storage.isSound(), true);
});

test('an expiry that cannot be stored is tried again', async (context) => {
  const server = await startCommand(context);
  const { white } = await seatTwo(server, { turnSeconds: 2 });
  const unblock = blockWrites(server);
  while ((await server.get('/health')).ok) await sleep(100);
  assert.deepEqual(await white.drain(), []);
  unblock();
  const { fact } = await white.next('fact');
  assert.deepEqual([fact.seq, fact.type], [1, 'timeUp']);
});

test('an idle table expires, unless somebody is at it', async (context) => {
  const server = await startCommand(context, { limits: { idleSeconds: 1 } });
  const { white, black } = await seatTwo(server);
  const host = await Guest.connect(server);
  const { table } = await host.create();
  await host.leave();
  while ((await server.get('/health')).stored > 1) await sleep(100);
  assert.equal((await server.get('/health')).stored, 1);
  assert.equal((await (await Guest.connect(server)).join(table)).code, 'no_table');
  await server.logs(RegExp(`Deleted after idleSeconds=1: ${table}`));
  await act(white, 'e2e4', black);
});
