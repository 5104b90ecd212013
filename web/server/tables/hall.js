import { randomInt } from 'node:crypto';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { log } from '../log.js';
import { withNewGame } from './new-game.js';
import { Refusal } from './refusal.js';
import { screen } from './released.js';
import { Table } from './table.js';

/**
 * @import { Request } from './requests.js'
 * @import { TableRecord } from './storage.js'
 */

/** Without 0, 1, l and o, which are mistaken for each other. 20 of these make 100 bits. */
const ID_CHARACTERS = 'abcdefghijkmnpqrstuvwxyz23456789';
const ID_LENGTH = 20;
/** Time to read the moves that were sent in a pause, which set their own boards right. */
const CATCH_UP_MILLISECONDS = 250;
const CORRECTED_AT_ONCE = 20;

function newId() {
  const pick = () => ID_CHARACTERS[randomInt(ID_CHARACTERS.length)];
  return Array.from({ length: ID_LENGTH }, pick).join('');
}

/** Every table. Only those with somebody at them are in memory. */
export class Hall {
  #services;
  /** @type {Map<string, Table>} */
  #tables = new Map();
  /** How many are made and not yet stored. */
  #unstored = 0;

  /** @param {import('./referee.js').Services} services */
  constructor(services) {
    this.#services = services;
  }

  get hasRunningClock() {
    for (const table of this.#tables.values()) if (table.hasRunningClock) return true;
    return false;
  }

  /**
   * @param {import('./peer.js').Peer} peer
   * @param {Extract<Request, { type: 'create' }>} request
   */
  async create(peer, { person, options, color }) {
    const { storage, limits, limitLog } = this.#services;
    const isWhite = color === 'random' ? randomInt(2) === 0 : color === 'white';
    const seats = isWhite ? { white: person, black: null } : { white: null, black: person };
    const record = withNewGame(this.#services, { id: newId(), options, seats, game: 1 });
    screen(person, record.save);
    if (storage.count() + this.#unstored >= limits.tables) {
      limitLog.reached('tables');
      throw new Refusal('too_many_tables', 'The server has no room for another table.');
    }
    if (peer.source && !peer.source.tables.take()) {
      limitLog.reached('tablesPerAddressPerHour');
      throw new Refusal('too_many_tables', 'Your address has opened too many tables this hour.');
    }
    const table = this.#load(record);
    this.#unstored++;
    await table.open(peer, person).finally(() => this.#unstored--);
    return { id: record.id, table };
  }

  /**
   * @param {import('./peer.js').Peer} peer
   * @param {Extract<Request, { type: 'join' }>} request
   */
  async join(peer, { person, table: id, takesSeat }) {
    const table = this.#tables.get(id) ?? this.#recall(id);
    if (!table) throw new Refusal('no_table', 'There is no such table.');
    await table.join(peer, person, takesSeat);
    return { id, table };
  }

  expireIdle() {
    const { storage, limits, followers } = this.#services;
    const before = Date.now() - 1000 * limits.idleSeconds;
    const gone = storage.expire(before, (id) => this.#tables.has(id));
    if (gone.length > 0) log(`Deleted after idleSeconds=${limits.idleSeconds}: ${gone.join(' ')}`);
    for (const id of gone) followers.tellGone(id);
  }

  /** After a pause of ours, through which the boards have gone on counting. */
  async correctClocks() {
    const corrections = [...this.#tables.values()].map((table) => table.planCorrection());
    await sleep(CATCH_UP_MILLISECONDS, null, { ref: false });
    for (const [index, correct] of corrections.entries()) {
      correct();
      if (index % CORRECTED_AT_ONCE === 0) await setImmediate();
    }
  }

  /** @param {string} id */
  #recall(id) {
    try {
      const record = this.#services.storage.read(id);
      return record && this.#load(record);
    } catch (error) {
      log(`Cannot read table ${id}: ${error}`);
      throw new Refusal('storage', 'The server could not read that table.');
    }
  }

  /** @param {TableRecord} record */
  #load(record) {
    const table = new Table(this.#services, record, () => this.#tables.delete(record.id));
    this.#tables.set(record.id, table);
    return table;
  }
}
