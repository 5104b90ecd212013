// A busy server's moves. Changing each table's row writes a page of the file for every move; this
// writes a few pages for all that share a commit. Most entries are outdated before they reach a row.

/**
 * @import { TableRecord } from './storage.js'
 * @typedef {Pick<TableRecord, 'id' | 'game' | 'seq' | 'moves' | 'state'>} Entry
 */

/** Ten seconds' worth, on a server that commits as often as it can. */
const MOST_ROWS = 1000;
const TRIMMED_AT_ONCE = 20;

/** Its methods are for use in a transaction, which must end with `settle`. */
export class Journal {
  #append;
  #trim;
  #selectAll;
  #update;
  /** @type {Map<string, { row: number, entry: Entry }>} What the rows of `tables` lack, oldest first. */
  #latest = new Map();
  #first = 1;
  #next = 1;
  /** @type {(() => void)[]} What becomes true of this object if the transaction is committed. */
  #effects = [];

  /** @param {import('./database.js').Database} database */
  constructor(database) {
    this.#append = database.prepare('INSERT INTO journal VALUES (?, ?)');
    this.#trim = database.prepare('DELETE FROM journal WHERE number < ?');
    this.#selectAll = database.prepare('SELECT entries FROM journal ORDER BY number').pluck();
    // An entry is outdated if the row has been written since.
    this.#update = database.prepare(
      `UPDATE tables SET seq = ?1, moves = ?2, state = ?3 WHERE id = ?4 AND game = ?5 AND seq < ?1
       AND iif(json_valid(state), state ->> 'at' <= ?6, false)`,
    );
  }

  /**
   * What a table's row lacks, if anything.
   * @param {string} id
   */
  find(id) {
    return this.#latest.get(id)?.entry;
  }

  /** @param {Entry[]} entries */
  add(entries) {
    const row = this.#next;
    const lists = entries.map(({ id, game, seq, moves, state }) => [id, game, seq, moves, state]);
    this.#append.run(row, JSON.stringify(lists));
    if (row - this.#first >= MOST_ROWS) this.#foldBefore(this.#first + TRIMMED_AT_ONCE);
    this.#effects.push(() => {
      this.#next++;
      for (const entry of entries) {
        this.#latest.delete(entry.id);
        this.#latest.set(entry.id, { row, entry });
      }
    });
  }

  /** @param {string} id Of a table whose row has been written or deleted. */
  forget(id) {
    if (this.#latest.has(id)) this.#effects.push(() => this.#latest.delete(id));
  }

  /** Moves all that is stored here into the rows, whichever run it is from. */
  empty() {
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    for (const text of this.#selectAll.all())
      for (const [id, game, seq, moves, state] of readEntries(text))
        entries.set(id, { id, game, seq, moves, state });
    for (const entry of entries.values()) this.#fold(entry);
    this.#trim.run(Number.MAX_SAFE_INTEGER);
    this.#effects.push(() => this.#latest.clear());
  }

  /** @param {boolean} isCommitted */
  settle(isCommitted) {
    if (isCommitted) for (const effect of this.#effects) effect();
    this.#effects = [];
  }

  /** @param {number} first The row that is to be the oldest. */
  #foldBefore(first) {
    for (const { row, entry } of this.#latest.values()) {
      if (row >= first) break;
      this.#fold(entry);
      this.forget(entry.id);
    }
    this.#trim.run(first);
    this.#effects.push(() => (this.#first = first));
  }

  /** @param {Entry} entry */
  #fold({ id, game, seq, moves, state }) {
    this.#update.run(seq, moves, JSON.stringify(state), id, game, state?.at ?? 0);
  }
}

/**
 * @param {unknown} text
 * @returns {any[][]} None of a row that is damaged. A later entry of a table has all its moves.
 */
function readEntries(text) {
  try {
    return JSON.parse(String(text)).filter(Array.isArray);
  } catch {
    return [];
  }
}
