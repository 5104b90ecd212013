// Copies what can still be read of a damaged database into a new one.

import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DAMAGED, FILE, faultOf, loadDriver, lockFolder, openDatabase } from './database.js';

/** @import { Connect, Database } from './database.js' */

/** So many row numbers in a row that cannot be read are taken for the end of the file. */
const LONGEST_GAP = 2 ** 24;
/** In a gap longer than this, the search takes ever longer steps. */
const SHORT_GAP = 200;
const COLUMNS = {
  tables: ['id', 'options', 'seats', 'game', 'seq', 'save', 'rematch', 'written', 'moves', 'state'],
  runs: ['began', 'ended'],
};
/** For the columns that format 1 lacks. */
const DEFAULTS = { moves: '', state: null };

/**
 * Gives undefined for a failure, which the driver does not always name.
 * @template Value
 * @param {() => Value} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * A scan ends at the first damaged page, so each row is looked for by itself.
 * @param {Database} from
 * @param {Database} to
 * @param {keyof typeof COLUMNS} name
 * @returns {number} How many rows were copied.
 */
function copyRows(from, to, name) {
  const columns = COLUMNS[name];
  const query = `SELECT rowid AS number, * FROM ${name} WHERE rowid >= ? ORDER BY rowid LIMIT 1`;
  const select = attempt(() => from.prepare(query));
  const insert = to.prepare(`INSERT INTO ${name} (${columns}) VALUES (${columns.map(() => '?')})`);
  let copied = 0;
  for (let number = 0, gap = 0; select && gap < LONGEST_GAP; number++) {
    const rows = attempt(() => select.all(number));
    if (rows?.length === 0) break;
    if (!rows) {
      const skipped = Math.floor(gap / SHORT_GAP);
      gap += skipped + 1;
      number += skipped;
      continue;
    }
    gap = 0;
    const row = { ...DEFAULTS, ...rows[0] };
    number = Math.max(number, row.number);
    if (attempt(() => insert.run(...columns.map((column) => row[column])))) copied++;
  }
  return copied;
}

/**
 * @param {Connect} connect
 * @param {string} file
 * @param {string} folder For the new database.
 */
async function copyDatabase(connect, file, folder) {
  const from = connect(file, { readOnly: true, defensive: false });
  try {
    const fault = faultOf(from);
    if (fault !== DAMAGED) throw new Error(`${file} ${fault ?? 'is not damaged'}.`);
    // With this, SQLite reads a file that is shorter than its header says.
    attempt(() => from.exec('PRAGMA writable_schema = ON'));
    const { database: to, close } = await openDatabase(folder);
    try {
      // So that all of it is in the one file that is moved.
      to.exec('PRAGMA journal_mode = DELETE');
      return to.transaction(() => {
        copyRows(from, to, 'runs');
        return copyRows(from, to, 'tables');
      })();
    } finally {
      close();
    }
  } finally {
    from.close();
  }
}

/**
 * Rejects with an Error that says why nothing was changed.
 * @param {string} folder
 * @returns {Promise<{ saved: number, aside: string }>} How many tables the new database has, and the
 *   folder that holds the damaged one.
 */
export async function salvage(folder) {
  const connect = await loadDriver();
  const file = join(folder, FILE);
  if (!existsSync(file)) throw new Error(`There is no ${file}.`);
  const lock = lockFolder(connect, folder);
  const scratch = mkdtempSync(join(folder, 'salvage-'));
  try {
    const saved = await copyDatabase(connect, file, scratch);
    if (saved === 0) throw new Error(`No table in ${file} can be read.`);
    const aside = mkdtempSync(join(folder, 'damaged-'));
    for (const name of [`${FILE}-wal`, `${FILE}-shm`, FILE])
      if (existsSync(join(folder, name))) renameSync(join(folder, name), join(aside, name));
    renameSync(join(scratch, FILE), file);
    return { saved, aside };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
    lock.close();
  }
}
