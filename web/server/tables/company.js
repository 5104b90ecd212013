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

  /** Those whose pages speak the first protocol. */
  get released() {
    return this.peers.filter((peer) => !this.#people.get(peer)?.protocol);
  }

  /** All the others. */
  get current() {
    return this.peers.filter((peer) => this.#people.get(peer)?.protocol);
  }

  /**
   * @param {FromServer} message
   * @param {Iterable<Peer>} [peers]
   */
  tell(message, peers = this.#people.keys()) {
    const text = JSON.stringify(message);
    for (const peer of peers) peer.sendText(text);
  }
}
