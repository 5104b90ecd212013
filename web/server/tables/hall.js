import { randomInt } from 'node:crypto';
import { withNewGame } from './referee.js';
import { Refusal } from './refusal.js';
import { Table } from './table.js';

/**
 * @import { Request } from './requests.js'
 * @import { TableRecord } from './storage.js'
 */

/** Without 0, 1, l and o, which are mistaken for each other. 20 of these make 100 bits. */
const ID_CHARACTERS = 'abcdefghijkmnpqrstuvwxyz23456789';
const ID_LENGTH = 20;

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

  /**
   * @param {import('./peer.js').Peer} peer
   * @param {Extract<Request, { type: 'create' }>} request
   */
  async create(peer, { person, options, color }) {
    const { engine, storage, limits } = this.#services;
    const isWhite = color === 'random' ? randomInt(2) === 0 : color === 'white';
    const seats = isWhite ? { white: person, black: null } : { white: null, black: person };
    const record = withNewGame(engine, { id: newId(), options, seats, game: 1 });
    if (storage.count() + this.#unstored >= limits.tables)
      throw new Refusal('too_many_tables', 'The server has no room for another table.');
    if (peer.source && !peer.source.tables.take())
      throw new Refusal('too_many_tables', 'Your address has opened too many tables this hour.');
    const table = this.#load(record);
    this.#unstored++;
    await table.open(peer, person).finally(() => this.#unstored--);
    return { id: record.id, table };
  }

  /**
   * @param {import('./peer.js').Peer} peer
   * @param {Extract<Request, { type: 'join' }>} request
   */
  async join(peer, { person, table: id }) {
    const table = this.#tables.get(id) ?? this.#recall(id);
    if (!table) throw new Refusal('no_table', 'There is no such table.');
    await table.join(peer, person);
    return { id, table };
  }

  expireIdle() {
    const { storage, limits } = this.#services;
    try {
      storage.expire(Date.now() - 1000 * limits.idleSeconds, (id) => this.#tables.has(id));
    } catch {
      // The storage has reported it, and the next sweep tries again.
    }
  }

  /** @param {string} id */
  #recall(id) {
    try {
      const record = this.#services.storage.read(id);
      return record && this.#load(record);
    } catch (error) {
      console.error(`Cannot read table ${id}: ${error}`);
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
