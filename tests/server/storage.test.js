import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { DIST, ROOT } from '../../ci/support/paths.js';
import { Guest, act, arrive, playMoves, seatTwo, startCommand } from './guests.js';
import { ask, scratchFolder } from './support.js';

const FIXTURE = readFileSync(join(ROOT, 'tests/fixtures/tables-1.sql'), 'utf8');
const FIXTURE_TABLE = 'fixturetablenumber22';
const KILLED_TABLE = 'fn8u23vtcfmpbpjkxdhu';

const fileIn = (data) => join(data, 'tables.sqlite');

function folderWith(statements) {
  const data = scratchFolder();
  const database = new DatabaseSync(fileIn(data));
  database.exec(statements);
  database.close();
  return data;
}

/** Makes the server's writes fail until the function that it gives is called. */
function blockWrites({ data }) {
  const database = new DatabaseSync(fileIn(data));
  database.exec('BEGIN IMMEDIATE');
  return () => database.close();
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
  assert.match((await server.stop()).complaints, /^Cannot write to .*locked\n$/);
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
  await act(white, 'e2e4', black);
});
