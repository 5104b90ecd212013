// Opens the SQLite file of a data folder, for one server at a time.

import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @typedef {Awaited<ReturnType<typeof loadDriver>>} Connect
 * @typedef {ReturnType<Connect>} Database
 */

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
  `ALTER TABLE tables ADD COLUMN moves TEXT NOT NULL DEFAULT '';
  ALTER TABLE tables ADD COLUMN state TEXT;
  CREATE INDEX tables_by_written ON tables (written);
  CREATE TABLE runs (began INTEGER PRIMARY KEY, ended INTEGER NOT NULL) STRICT`,
];
const LOCK_WAIT_MILLISECONDS = 500;
const DATABASE_WAIT_MILLISECONDS = 5000;
export const FILE = 'tables.sqlite';
export const DAMAGED = 'is damaged';
const DRIVER = '@photostructure/sqlite';

/** The package holds add-ons that suit every version of Node, so it needs no install script. */
export async function loadDriver() {
  const { DatabaseSync, enhance } = await import('@photostructure/sqlite').catch((cause) => {
    const fault =
      cause.code === 'ERR_MODULE_NOT_FOUND'
        ? `is not installed. Run: npm install ${DRIVER}@1`
        : `cannot load its add-on: ${cause.message.trim().split('\n')[0]}\n` +
          'It comes built for x64 and Arm64 on Linux (musl, or glibc 2.29 or later), macOS and ' +
          'Windows. There, install it again. Elsewhere, with a C++ compiler, Make and Python 3, ' +
          `run "npx node-gyp rebuild" in node_modules/${DRIVER}.`;
    throw new Error(`The package ${DRIVER} ${fault}`, { cause });
  });
  return (/** @type {string} */ file, options = {}) =>
    enhance(new DatabaseSync(file, { timeout: DATABASE_WAIT_MILLISECONDS, ...options }));
}

/** @param {any} error */
const faultNameOf = (error) => String(error.sqliteCodeName);

/**
 * The package's own `pragma()` drops an error's code.
 * @param {Database} database
 * @param {string} name
 */
const readPragma = (database, name) => Object.values(database.prepare(`PRAGMA ${name}`).get())[0];

/**
 * The system drops this lock when the process dies, so none is ever left behind. It is on a file
 * of its own so that the database can be backed up while the server runs.
 * @param {Connect} connect
 * @param {string} folder
 */
export function lockFolder(connect, folder) {
  const lock = connect(join(folder, 'tables.lock'), { timeout: LOCK_WAIT_MILLISECONDS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return lock;
  } catch (cause) {
    lock.close();
    if (faultNameOf(cause) !== 'SQLITE_BUSY') throw cause;
    throw new Error(`Another server is using ${folder}. Choose another folder with --data.`, {
      cause,
    });
  }
}

/**
 * @param {Database} database
 * @returns {string | null} Why it must not be used.
 */
export function faultOf(database) {
  const read = (/** @type {string} */ name) => readPragma(database, name);
  try {
    if (read('schema_version') === 0) return null;
    if (read('application_id') !== APPLICATION_ID) return 'belongs to another program';
    const version = Number(read('user_version'));
    if (version > MIGRATIONS.length)
      return `is from a newer Earshot Chess (format ${version}; this one reads ${MIGRATIONS.length})`;
    return read('quick_check(1)') === 'ok' ? null : DAMAGED;
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(faultNameOf(error))) return DAMAGED;
    throw error;
  }
}

/**
 * Looks through a connection that cannot write, since even closing one that can changes the file.
 * @param {Connect} connect
 * @param {string} file
 */
function inspect(connect, file) {
  const database = connect(file, { readOnly: true });
  try {
    const fault = faultOf(database);
    if (!fault) return;
    const advice = 'It is left as it is. Move it away, or choose another folder with --data.';
    const salvage =
      fault === DAMAGED ? ' Or run "earshot-chess salvage" with the same --data.' : '';
    throw new Error(`${file} ${fault}. ${advice}${salvage}`);
  } finally {
    database.close();
  }
}

/** @param {Database} database */
function prepare(database) {
  database.exec('PRAGMA journal_mode = WAL');
  database.exec('PRAGMA synchronous = FULL');
  // Without this, macOS leaves a synced write in the drive's cache.
  database.exec('PRAGMA fullfsync = ON');
  const version = Number(readPragma(database, 'user_version'));
  // Even with nothing to migrate, since SQLite opens a read-only file without a word.
  database.transaction(() => {
    for (const step of MIGRATIONS.slice(version)) database.exec(step);
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
    database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  })();
  // Waiting for another program's lock would stop every table.
  database.exec('PRAGMA busy_timeout = 0');
}

/**
 * Rejects with an Error that tells the host what to do.
 * @param {string} folder
 */
export async function openDatabase(folder) {
  const connect = await loadDriver();
  const file = join(folder, FILE);
  /** @type {Database[]} */
  const opened = [];
  const close = () => opened.forEach((connection) => connection.close());
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    opened.push(lockFolder(connect, folder));
    if (existsSync(file)) inspect(connect, file);
    const database = connect(file);
    opened.unshift(database);
    prepare(database);
    return { database, close };
  } catch (cause) {
    close();
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (cause);
    if (!code) throw cause;
    if (faultNameOf(cause).startsWith('SQLITE_READONLY')) {
      const advice = `Let this user write to ${folder} and to every file in it.`;
      throw new Error(`${file} is read-only. ${advice}`, { cause });
    }
    throw new Error(`${folder} cannot hold them (${message}). Check --data.`, { cause });
  }
}
