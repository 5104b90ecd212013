import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DatabaseSync } from '@photostructure/sqlite';
import { Journal } from '../../web/server/tables/journal.js';
import { openDatabase } from '../../web/server/tables/database.js';
import { openSqliteStorage } from '../../web/server/tables/sqlite-storage.js';
import { blockWrites, scratchFolder } from './support.js';

const IDS = [...'abcde'];

let at = 0;
const recordOf = (id, seq, moves, game = 1) => ({
  ...{ id, options: {}, seats: {}, game, seq, save: '', moves, rematch: null },
  state: { at: ++at },
});

/** Five tables, each with a move that only the journal has. */
async function openBusy(context) {
  const data = scratchFolder();
  const storage = await openSqliteStorage(data);
  context.after(storage.close);
  const moveAll = (seq, moves) =>
    Promise.all(IDS.map((id) => storage.write(recordOf(id, seq, moves), true)));
  await Promise.all(IDS.map((id) => storage.write(recordOf(id, 0, ''))));
  await moveAll(1, 'e2e4 ');
  return { data, storage, moveAll };
}

test('moves in the journal are read back, also after a crash, unless they are outdated', async (context) => {
  const { data, storage } = await openBusy(context);
  await storage.write(recordOf('a', 1, ''));
  await storage.write(recordOf('b', 0, '', 2));
  await storage.write(recordOf('c', 0, ''));
  await storage.write(recordOf('d', 2, 'e2e4 e7e5 '), true);
  const raw = new DatabaseSync(join(data, 'tables.sqlite'));
  assert.equal(raw.prepare("SELECT moves FROM tables WHERE id = 'e'").get().moves, '');
  raw.close();

  const crashed = scratchFolder();
  for (const name of ['tables.sqlite', 'tables.sqlite-wal'])
    cpSync(join(data, name), join(crashed, name));
  const next = await openSqliteStorage(crashed);
  context.after(next.close);
  for (const { read } of [storage, next]) {
    const found = IDS.map((id) => `${read(id).seq} ${read(id).moves}`.trim());
    assert.deepEqual(found, ['1', '0', '0', '2 e2e4 e7e5', '1 e2e4']);
  }
});

test('moves that could not be written are not read back', async (context) => {
  context.mock.method(console, 'error', () => {});
  const { data, storage, moveAll } = await openBusy(context);
  const unblock = blockWrites({ data });
  await assert.rejects(moveAll(2, 'e2e4 e7e5 '));
  unblock();
  assert.equal(storage.read('a').moves, 'e2e4 ');
});

test('the journal stays short, and a move that falls off its end is in its row', async (context) => {
  const { database, close } = await openDatabase(scratchFolder());
  context.after(close);
  database.exec(`INSERT INTO tables VALUES ('slow', '', '', 1, 0, '', NULL, 0, '', '{"at":0}')`);
  const journal = new Journal(database);
  database.transaction(() => {
    for (let seq = 1; seq < 3000; seq++) {
      journal.add([recordOf(seq === 1 ? 'slow' : 'quick', seq, 'e2e4 ')]);
      journal.settle(true);
    }
  })();
  assert.equal(journal.find('slow'), undefined);
  assert.equal(database.prepare('SELECT moves FROM tables').get().moves, 'e2e4 ');
  assert.ok(database.prepare('SELECT count(*) AS rows FROM journal').get().rows <= 1000);
});
