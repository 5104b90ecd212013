// Opens the SQLite file of a data folder, for one server at a time.

import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** @import Database from 'better-sqlite3' */

const APPLICATION_ID = 0x45617243; // "EarC"
/** Step N takes a database from version N to N + 1. Add steps; never edit one. */
const MIGRATIONS = [
  `CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    options TEXT NOT NULL,
    seats TEXT NOT NULL,
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    save TEXT NOT NULL,
    rematch TEXT,
    written INTEGER NOT NULL
  ) STRICT`,
];
const LOCK_WAIT_MILLISECONDS = 500;

async function loadDriver() {
  try {
    const { default: Driver } = await import('better-sqlite3');
    // The add-on loads with the first database.
    new Driver(':memory:').close();
    return Driver;
  } catch (cause) {
    const isAbsent = /** @type {any} */ (cause).code === 'ERR_MODULE_NOT_FOUND';
    const fault = isAbsent
      ? 'is not installed. Run: npm install better-sqlite3@12'
      : 'has no add-on built for this Node. Run: npm rebuild better-sqlite3';
    throw new Error(`The package better-sqlite3 ${fault}`, { cause });
  }
}

/**
 * The system drops this lock when the process dies, so none is ever left behind. It is on a file
 * of its own so that the database can be backed up while the server runs.
 * @param {typeof Database} Driver
 * @param {string} folder
 */
function lockFolder(Driver, folder) {
  const lock = new Driver(join(folder, 'tables.lock'), { timeout: LOCK_WAIT_MILLISECONDS });
  try {
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('BEGIN EXCLUSIVE');
  } catch (cause) {
    lock.close();
    if (/** @type {any} */ (cause).code !== 'SQLITE_BUSY') throw cause;
    throw new Error(`Another server is using ${folder}. Choose another folder with --data.`, {
      cause,
    });
  }
}

/**
 * @param {Database.Database} database
 * @returns {string | null} Why it must not be used.
 */
function faultOf(database) {
  const read = (/** @type {string} */ name) => database.pragma(name, { simple: true });
  try {
    if (read('schema_version') === 0) return null;
    if (read('application_id') !== APPLICATION_ID) return 'belongs to another program';
    const version = Number(read('user_version'));
    if (version > MIGRATIONS.length)
      return `is from a newer Earshot Chess (format ${version}; this one reads ${MIGRATIONS.length})`;
    return read('quick_check(1)') === 'ok' ? null : 'is damaged';
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(/** @type {any} */ (error).code)) return 'is damaged';
    throw error;
  }
}

/**
 * Looks through a connection that cannot write, since even closing one that can changes the file.
 * @param {typeof Database} Driver
 * @param {string} file
 */
function inspect(Driver, file) {
  const database = new Driver(file, { readonly: true });
  try {
    const fault = faultOf(database);
    const advice = 'It is left as it is. Move it away, or choose another folder with --data.';
    if (fault) throw new Error(`${file} ${fault}. ${advice}`);
  } finally {
    database.close();
  }
}

/** @param {Database.Database} database */
function prepare(database) {
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  // Without this, macOS leaves a synced write in the drive's cache.
  database.pragma('fullfsync = ON');
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version < MIGRATIONS.length) {
    database.transaction(() => {
      for (const step of MIGRATIONS.slice(version)) database.exec(step);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${MIGRATIONS.length}`);
    })();
  }
  // Waiting for another program's lock would stop every table.
  database.pragma('busy_timeout = 0');
}

/**
 * Rejects with an Error that tells the host what to do.
 * @param {string} folder
 */
export async function openDatabase(folder) {
  const Driver = await loadDriver();
  const file = join(folder, 'tables.sqlite');
  /** @type {Database.Database[]} */
  const opened = [];
  const close = () => opened.forEach((connection) => connection.close());
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    opened.push(lockFolder(Driver, folder));
    if (existsSync(file)) inspect(Driver, file);
    const database = new Driver(file);
    opened.unshift(database);
    prepare(database);
    return { database, close };
  } catch (cause) {
    close();
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (cause);
    if (!code) throw cause;
    throw new Error(`${folder} cannot hold them (${message}). Check --data.`, { cause });
  }
}
