import { log } from '../log.js';
import { openDatabase } from './database.js';

/**
 * @import { Storage, TableRecord } from './storage.js'
 * @typedef {{ record: TableRecord, isMoveOnly: boolean, resolve: () => void,
 *   reject: (error: unknown) => void }} Write
 */

/** So that one sweep never holds up play for long. The next takes the rest. */
const MOST_EXPIRED_AT_ONCE = 200;
/** A commit costs as much as several moves, so on a busy server those of this long share one. */
const COMMIT_GAP_MILLISECONDS = 10;
const MOST_IDS_LOGGED = 5;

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

/** @param {string[]} ids */
function nameTables(ids) {
  const more = ids.length > MOST_IDS_LOGGED ? ` and ${ids.length - MOST_IDS_LOGGED} more` : '';
  return `${ids.length > 1 ? 'tables' : 'table'} ${ids.slice(0, MOST_IDS_LOGGED).join(' ')}${more}`;
}

/**
 * @param {import('./database.js').Database} database
 * @param {() => void} close
 * @returns {Storage}
 */
function storageOn(database, close) {
  const select = database.prepare(
    'SELECT id, options, seats, game, seq, save, moves, rematch, state FROM tables WHERE id = ?',
  );
  const insert = database.prepare(
    `INSERT INTO tables (options, seats, game, save, rematch, written, seq, moves, state, id)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const update = database.prepare(
    `UPDATE tables SET options = ?, seats = ?, game = ?, save = ?, rematch = ?, written = ?,
     seq = ?, moves = ?, state = ? WHERE id = ?`,
  );
  const updateMoves = database.prepare(
    'UPDATE tables SET seq = ?, moves = ?, state = ? WHERE id = ?',
  );
  const selectOld = database
    .prepare('SELECT id FROM tables INDEXED BY tables_by_written WHERE written < ? LIMIT ?')
    .pluck();
  const remove = database.prepare('DELETE FROM tables WHERE id = ?');
  const putRun = database.prepare(
    'INSERT INTO runs VALUES (?, ?) ON CONFLICT DO UPDATE SET ended = excluded.ended',
  );
  const selectRunEnd = database
    .prepare('SELECT ended FROM runs WHERE began <= ? ORDER BY began DESC LIMIT 1')
    .pluck();
  const transaction = database.transaction((/** @type {() => number} */ work) => work());

  // The first run starts at the date, so that the times of a file that lost its runs are in none.
  const lastEnd = database.prepare('SELECT max(ended) FROM runs').pluck().get();
  const began = Number(lastEnd ?? Date.now()) + 1;
  let ended = began;
  let count = Number(database.prepare('SELECT count(*) FROM tables').pluck().get());
  /** How many changes have failed since the last that did not. */
  let failures = 0;
  /** @type {Write[]} */
  let waiting = [];
  let lastCommit = -Infinity;

  /**
   * @param {() => number} work Gives the change in the number of tables.
   * @param {() => string[]} listIds Of the tables that it is about.
   */
  function change(work, listIds) {
    try {
      count += transaction.immediate(work);
    } catch (error) {
      if (failures++ === 0)
        log(`Cannot write ${nameTables(listIds())} to ${database.location()}: ${error}`);
      throw error;
    }
    if (failures > 0)
      log(`Writing works again, for ${nameTables(listIds())}. Failed writes: ${failures}.`);
    failures = 0;
  }

  /**
   * @param {Write} write
   * @returns {number} 1 if the table is new.
   */
  function put({ record, isMoveOnly }) {
    const { id, options, seats, game, seq, save, moves, rematch } = record;
    const state = JSON.stringify(record.state);
    ended = Math.max(ended, record.state?.at ?? 0);
    if (isMoveOnly && updateMoves.run(seq, moves, state, id).changes) return 0;
    const texts = [JSON.stringify(options), JSON.stringify(seats)];
    const row = [...texts, game, save, rematch, Date.now(), seq, moves, state, id];
    return update.run(...row).changes ? 0 : Number(insert.run(...row).changes);
  }

  function flush() {
    const writes = waiting;
    waiting = [];
    if (writes.length === 0) return;
    lastCommit = performance.now();
    const putAll = () => {
      const added = writes.reduce((sum, write) => sum + put(write), 0);
      putRun.run(began, ended);
      return added;
    };
    try {
      change(putAll, () => writes.map(({ record }) => record.id));
      for (const { resolve } of writes) resolve();
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }

  function flushSoon() {
    const wait = Math.round(lastCommit + COMMIT_GAP_MILLISECONDS - performance.now());
    if (wait > 0) setTimeout(flush, wait);
    else setImmediate(flush);
  }

  /**
   * @param {number} time
   * @param {(id: string) => boolean} isInUse
   */
  function findIdle(time, isInUse) {
    try {
      for (let most = MOST_EXPIRED_AT_ONCE; ; most *= 2) {
        const old = /** @type {string[]} */ (selectOld.all(time, most));
        const idle = old.filter((id) => !isInUse(id)).slice(0, MOST_EXPIRED_AT_ONCE);
        if (old.length < most || idle.length === MOST_EXPIRED_AT_ONCE) return idle;
      }
    } catch (error) {
      log(`Cannot look for idle tables in ${database.location()}: ${error}`);
      return [];
    }
  }

  return {
    began,
    count: () => count,
    isSound: () => failures === 0,
    read(id) {
      const row = /** @type {any} */ (select.get(id));
      // The driver ends a text at a zero byte, which must not give a table a second id.
      if (row?.id !== id) return undefined;
      const [options, seats, state] = [row.options, row.seats, row.state].map((text) =>
        JSON.parse(text),
      );
      return { ...row, options, seats, state };
    },
    write: (record, isMoveOnly = false) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ record, isMoveOnly, resolve, reject }) === 1) flushSoon();
      }),
    expire(time, isInUse) {
      const idle = findIdle(time, isInUse);
      if (idle.length === 0) return [];
      try {
        const removeAll = () => -idle.filter((id) => remove.run(id).changes).length;
        change(removeAll, () => idle);
        return idle;
      } catch {
        // It is logged, and the next sweep tries again.
        return [];
      }
    },
    mark(uptime) {
      // A table whose write has failed is stored as running, and is not.
      if (failures > 0) return;
      try {
        putRun.run(began, (ended = Math.max(ended, uptime)));
      } catch {
        // After a crash, players would be charged for less. No table has lost anything.
      }
    },
    endOfRun(uptime) {
      const end = /** @type {number | undefined} */ (selectRunEnd.get(uptime));
      return end !== undefined && end >= uptime ? end : undefined;
    },
    close() {
      flush();
      close();
    },
  };
}
