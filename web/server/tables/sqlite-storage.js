import { openDatabase } from './database.js';

/**
 * @import { Storage, TableRecord } from './storage.js'
 * @typedef {{ record: TableRecord, resolve: () => void, reject: (error: unknown) => void }} Write
 */

/** So that one sweep never holds up play for long. The next takes the rest. */
const MOST_EXPIRED_AT_ONCE = 1000;

/**
 * @param {string} folder
 * @returns {Promise<Storage>}
 */
export async function openSqliteStorage(folder) {
  const { database, close } = await openDatabase(folder);
  const file = database.location();
  try {
    return storageOn(database, close);
  } catch (cause) {
    close();
    throw new Error(`${file} is damaged: ${/** @type {Error} */ (cause).message}.`, {
      cause,
    });
  }
}

/**
 * @param {import('./database.js').Database} database
 * @param {() => void} close
 * @returns {Storage}
 */
function storageOn(database, close) {
  const select = database.prepare(
    'SELECT id, options, seats, game, seq, save, rematch FROM tables WHERE id = ?',
  );
  const insert = database.prepare(
    `INSERT INTO tables (options, seats, game, seq, save, rematch, written, id)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const update = database.prepare(
    `UPDATE tables SET options = ?, seats = ?, game = ?, seq = ?, save = ?, rematch = ?, written = ?
     WHERE id = ?`,
  );
  const selectOld = database.prepare('SELECT id FROM tables WHERE written < ?').pluck();
  const remove = database.prepare('DELETE FROM tables WHERE id = ?');
  const transaction = database.transaction((/** @type {() => number} */ work) => work());

  let count = Number(database.prepare('SELECT count(*) FROM tables').pluck().get());
  let isSound = true;
  /** @type {Write[]} */
  let waiting = [];

  /** @param {() => number} work Gives the change in the number of tables. */
  function change(work) {
    try {
      count += transaction.immediate(work);
      isSound = true;
    } catch (error) {
      if (isSound) console.error(`Cannot write to ${database.location()}: ${error}`);
      isSound = false;
      throw error;
    }
  }

  /**
   * @param {TableRecord} record
   * @returns {number} 1 if the table is new.
   */
  function put({ id, options, seats, game, seq, save, rematch }) {
    const texts = [JSON.stringify(options), JSON.stringify(seats)];
    const row = [...texts, game, seq, save, rematch, Date.now(), id];
    return update.run(...row).changes ? 0 : Number(insert.run(...row).changes);
  }

  /** All that came in one turn of the event loop shares one wait for the disk. */
  function flush() {
    const writes = waiting;
    waiting = [];
    if (writes.length === 0) return;
    try {
      change(() => writes.reduce((added, { record }) => added + put(record), 0));
      for (const { resolve } of writes) resolve();
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }

  return {
    count: () => count,
    isSound: () => isSound,
    read(id) {
      const row = /** @type {any} */ (select.get(id));
      // The driver ends a text at a zero byte, which must not give a table a second id.
      if (row?.id !== id) return undefined;
      return { ...row, options: JSON.parse(row.options), seats: JSON.parse(row.seats) };
    },
    write: (record) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ record, resolve, reject }) === 1) setImmediate(flush);
      }),
    expire(time, isInUse) {
      change(() => {
        const old = /** @type {string[]} */ (selectOld.all(time));
        const gone = old.filter((id) => !isInUse(id)).slice(0, MOST_EXPIRED_AT_ONCE);
        for (const id of gone) remove.run(id);
        return -gone.length;
      });
    },
    close() {
      flush();
      close();
    },
  };
}
