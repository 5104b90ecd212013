import { Backup } from './backup.js';
import { Store, parseJson } from './store.js';

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} started
 * @property {number} updated
 * @property {string | null} save Null when the record cannot be read.
 * @property {string} [fault] Why not.
 * @property {boolean} [flipped]
 * @property {string} raw The record as it is stored.
 * @property {boolean} isCurrent
 */

const RECORD_VERSION = 1;
// By then the browser has long since written localStorage to disk.
const BACKUP_MILLISECONDS = 3_600_000;

export const games = new Store('game.');
const tab = new Store('', 'sessionStorage');

/**
 * The games that this browser keeps; docs/saves.md has the format. A page writes only under ids that
 * it has made up itself, so two tabs need no lock.
 */
export class Archive {
  #text;
  #backup;
  #slot;
  #tabKey;
  #id = '';
  #started = 0;
  /** @type {Entry | undefined} The record that this game was resumed from, until it has its own. */
  #parent;

  /**
   * @param {import('../support/text.js').Text} text
   * @param {AbortSignal} signal
   * @param {string} [slot] An embedded board's name for itself.
   */
  constructor(text, signal, slot) {
    this.#slot = slot;
    this.#tabKey = slot ? `current.${slot}` : 'current';
    this.#text = text;
    this.#backup = new Backup(signal);
  }

  /** When the game on the board began. */
  get started() {
    return this.#started;
  }

  /** @returns {Entry[]} Newest first. */
  list() {
    return games
      .names()
      .map((id) => this.#read(id, games.readText(id) ?? ''))
      .sort((one, other) => other.updated - one.updated);
  }

  /** This tab's game, or its continuation by another tab, or else the game played last. */
  latest() {
    const entries = this.list();
    const own = tab.readText(this.#tabKey) ?? '';
    return (
      entries.find(({ id }) => id === own) ??
      entries.find(({ started }) => started === parseInt(own)) ??
      // An embedded board must not take up the game of the one beside it.
      (this.#slot ? undefined : entries.at(0))
    );
  }

  /**
   * Sends what is written from now on to a new record.
   * @param {Entry} [parent] The record that the new one continues, and will replace.
   */
  begin(parent) {
    this.#parent = parent;
    this.#started = parent?.started ?? Date.now();
    this.#id = `${this.#started}-${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
    tab.writeText(this.#tabKey, parent?.id ?? this.#id);
  }

  /**
   * @param {{ save: string, flipped: boolean }} content
   * @returns {boolean} Whether it will outlast the page.
   */
  write(content) {
    const id = this.#id;
    const times = { started: this.#started, updated: Date.now() };
    const raw = JSON.stringify({ version: RECORD_VERSION, ...times, ...content });
    if (!games.writeText(id, raw)) return false;
    this.#backup.note(id, raw);
    if (this.#parent) tab.writeText(this.#tabKey, id);
    this.#removeParent();
    return true;
  }

  /** Removes the game that is being written. */
  discard() {
    this.#removeParent();
    this.remove(this.#id);
  }

  /** @param {string} id */
  remove(id) {
    games.remove(id);
    this.#backup.note(id, null);
  }

  /** Puts back what a crash of the browser took out of localStorage. */
  async recover() {
    for (const { key: id, raw, time } of await this.#backup.all()) {
      const stored = games.readText(id);
      const entry = stored ? this.#read(id, stored) : null;
      const noted = raw ? this.#read(id, raw).updated : time;
      // A record that cannot be read is left as it is.
      if (entry ? entry.save && entry.updated < noted : raw) {
        if (raw) games.writeText(id, raw);
        else games.remove(id);
      } else if (Date.now() - time > BACKUP_MILLISECONDS) this.#backup.forget(id);
    }
  }

  #removeParent() {
    const parent = this.#parent;
    this.#parent = undefined;
    // If another tab has played on in it, it is that tab's game now.
    if (parent && games.readText(parent.id) === parent.raw) this.remove(parent.id);
  }

  /**
   * @param {string} id
   * @param {string} raw
   * @returns {Entry}
   */
  #read(id, raw) {
    const { version, updated, save, flipped } = parseJson(raw) ?? {};
    const started = new Date(parseInt(id)).getTime() || 0;
    const isCurrent = id === this.#id || id === this.#parent?.id;
    const isDated = typeof updated === 'number' && !isNaN(new Date(updated).getTime());
    const entry = { id, raw, started, updated: isDated ? updated : started, isCurrent };
    if (version === RECORD_VERSION && typeof save === 'string') {
      return { ...entry, save, flipped: flipped === true };
    }
    const fault = this.#text(version > RECORD_VERSION ? 'storage.newer' : 'storage.damaged');
    return { ...entry, save: null, fault };
  }
}
