/**
 * @import { FromServer } from '../../online/messages.js'
 * @import { Peer } from './peer.js'
 * @import { Person } from './requests.js'
 */

/** The connections at one table. A person may have several. */
export class Company {
  /** @type {Map<Peer, Person>} Oldest first. */
  #people = new Map();

  get isEmpty() {
    return this.#people.size === 0;
  }

  /** Everyone's key, once. */
  get keys() {
    return new Set([...this.#people.values()].map(({ key }) => key));
  }

  get peers() {
    return [...this.#people.keys()];
  }

  /** @param {Peer} peer */
  personOf(peer) {
    return this.#people.get(peer);
  }

  /** @param {string | undefined} key */
  peersOf(key) {
    return this.peers.filter((peer) => this.#people.get(peer)?.key === key);
  }

  /**
   * @param {Peer} peer
   * @param {Person} person
   */
  add(peer, person) {
    this.#people.set(peer, person);
  }

  /** @param {Peer} peer */
  remove(peer) {
    this.#people.delete(peer);
  }

  /**
   * @param {FromServer} message
   * @param {Peer} [except]
   */
  tell(message, except) {
    const text = JSON.stringify(message);
    for (const peer of this.#people.keys()) if (peer !== except) peer.sendText(text);
  }
}
