import { log } from '../log.js';
import { placeOf } from './seats.js';

/**
 * @import { Summary } from '../../online/messages.js'
 * @import { Peer } from './peer.js'
 * @import { TableRecord } from './storage.js'
 * @typedef {{ peer: Peer, table: string, key: string, told: string }} Following
 */

/** The connections that have listed tables, and hear of their changes without being at them. */
export class Followers {
  #engine;
  #storage;
  /** @type {Map<string, Set<Following>>} */
  #byTable = new Map();
  /** @type {Map<Peer, Following[]>} */
  #byPeer = new Map();

  /**
   * @param {import('../../../wasm-bridge/engine.js').Engine} engine
   * @param {import('./storage.js').Storage} storage
   */
  constructor(engine, storage) {
    this.#engine = engine;
    this.#storage = storage;
  }

  /**
   * @param {Peer} peer
   * @param {{ table: string, key: string }[]} wanted
   */
  follow(peer, wanted) {
    this.forget(peer);
    const tables = wanted.map(({ table, key }) => this.#look(table, key));
    const followings = wanted
      .map((entry, index) => ({ peer, ...entry, told: JSON.stringify(tables[index]) }))
      .filter((_, index) => tables[index].state !== 'gone');
    this.#byPeer.set(peer, followings);
    for (const following of followings) {
      const others = this.#byTable.get(following.table) ?? new Set();
      this.#byTable.set(following.table, others.add(following));
    }
    peer.send({ type: 'list', tables });
  }

  /** @param {Peer} peer */
  forget(peer) {
    for (const following of this.#byPeer.get(peer) ?? []) {
      const all = this.#byTable.get(following.table);
      if (all?.delete(following) && all.size === 0) this.#byTable.delete(following.table);
    }
    this.#byPeer.delete(peer);
  }

  /** @param {TableRecord} record As it has just been stored. */
  tell(record) {
    this.#byTable.get(record.id)?.forEach((following) => {
      const summary = this.#summarize(record, following.key);
      const text = JSON.stringify(summary);
      if (text !== following.told) following.peer.send({ type: 'list', tables: [summary] });
      following.told = text;
    });
  }

  /** @param {string} table */
  tellGone(table) {
    for (const { peer } of this.#byTable.get(table) ?? [])
      peer.send({ type: 'list', tables: [{ table, state: 'gone' }] });
  }

  /**
   * @param {string} table
   * @param {string} key
   * @returns {Summary}
   */
  #look(table, key) {
    try {
      const record = this.#storage.read(table);
      return record ? this.#summarize(record, key) : { table, state: 'gone' };
    } catch (error) {
      log(`Cannot read table ${JSON.stringify(table)}: ${error}`);
      return { table, state: 'unknown' };
    }
  }

  /**
   * @param {TableRecord} record
   * @param {string} key
   * @returns {Summary}
   */
  #summarize({ id: table, seats, game, seq, save, rematch, state: stored }, key) {
    const { turn, end, winner } = stored ?? this.#viewOf(save);
    const state = !seats.white || !seats.black ? 'waiting' : end ? 'ended' : 'playing';
    const names = { white: seats.white?.name ?? null, black: seats.black?.name ?? null };
    return {
      table,
      state,
      seat: placeOf(seats, key),
      names,
      game,
      seq,
      turn,
      end,
      winner,
      rematch,
    };
  }

  /** @param {string} save */
  #viewOf(save) {
    const session = this.#engine.loadGame(save);
    const view = session.view();
    session.close();
    return view;
  }
}
