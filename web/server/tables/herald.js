import { RELOAD, canRead, forReleased, isNewFact } from './released.js';
import { COLORS, hostOf, placeOf } from './seats.js';

/**
 * @import { Fact } from '../../online/messages.js'
 * @import { Peer } from './peer.js'
 * @import { Person } from './requests.js'
 */

/** Tells those at a table how it stands, each in the protocol of their page. */
export class Herald {
  #company;
  #keeper;
  #referee;
  /** @type {Set<Peer>} Those who are to get the whole table when the present job is over. */
  #owed = new Set();
  #wasStopped = false;
  #wasAsking = false;
  /** @type {Record<string, boolean | null>} For each player: whether they may claim, or null. */
  #claims = { white: null, black: null };
  #claimSince = 0;
  /** Whether a page of the first protocol has ever been here. Most tables need not look. */
  hasReleased = false;

  /**
   * @param {import('./company.js').Company} company
   * @param {import('./timekeeper.js').Timekeeper} keeper
   */
  constructor(company, keeper) {
    this.#company = company;
    this.#keeper = keeper;
    this.#referee = keeper.referee;
  }

  get present() {
    const { keys } = this.#company;
    const { seats } = this.#referee.record;
    const [white, black] = COLORS.map((color) => keys.has(seats[color]?.key ?? ''));
    return { white, black, watching: keys.size - Number(white) - Number(black) };
  }

  /** The milliseconds until a player is to hear that they may claim the game. */
  get wait() {
    const { white, black } = this.#claims;
    if (white !== false && black !== false) return Infinity;
    return this.#keeper.claimIn(white === false ? 'white' : 'black') ?? 0;
  }

  /** @param {Peer[]} peers */
  owe(peers) {
    for (const peer of peers) this.#owed.add(peer);
  }

  /**
   * @param {'joined' | 'left' | 'returned'} event
   * @param {Person} person
   * @param {Peer} theirs
   */
  announce(event, { key, name }, theirs) {
    const news = { event, seat: placeOf(this.#referee.record.seats, key), name };
    const others = this.#company.peers.filter((peer) => peer !== theirs);
    this.#company.tell({ type: 'presence', ...news, present: this.present }, others);
  }

  /** @param {Fact} fact */
  tellFact(fact) {
    const company = this.#company;
    if (!this.hasReleased) return company.tell({ type: 'fact', fact });
    const isNew = isNewFact(fact);
    company.tell({ type: 'fact', fact }, isNew ? company.current : company.peers);
    // Their engine would play on past a stricter ending.
    const { isOver, record } = this.#referee;
    if (isNew || (isOver && JSON.parse(record.save).options.strictEndings))
      this.owe(company.released);
  }

  /** Sends what is owed, and whatever has changed that no fact tells. */
  finish() {
    const { isStopped, isAsking } = this.#keeper;
    const hasStarted = this.#wasStopped && !isStopped && this.#referee.hasDeadline;
    if (hasStarted) this.owe(this.#company.peers);
    else if (isStopped !== this.#wasStopped || isAsking !== this.#wasAsking)
      this.owe(this.#company.current);
    this.#wasStopped = isStopped;
    this.#wasAsking = isAsking;
    this.#tellClaims();
    if (this.#owed.size > 0) this.#show();
  }

  #tellClaims() {
    const { since, record } = this.#referee;
    for (const color of COLORS) {
      const claimIn = this.#keeper.claimIn(color);
      const may = claimIn === null ? null : claimIn === 0;
      if (may === this.#claims[color] && (may !== false || since === this.#claimSince)) continue;
      this.#claims[color] = may;
      const hearers = this.#company
        .peersOf(record.seats[color]?.key)
        .filter((peer) => this.#company.personOf(peer)?.protocol && !this.#owed.has(peer));
      this.#company.tell({ type: 'absence', claimIn }, hearers);
    }
    this.#claimSince = since;
  }

  #show() {
    const { id: table, game, rematch, seats } = this.#referee.record;
    const { isWaiting: waiting, isStopped: stopped, isAsking } = this.#keeper;
    const snapshot = this.#referee.snapshot();
    const state = { table, game, snapshot, waiting, present: this.present, rematch };
    for (const peer of this.#owed) {
      const person = this.#company.personOf(peer);
      if (!person) continue;
      const seat = placeOf(seats, person.key);
      const isPlayer = seat !== 'spectator';
      if (person.protocol) {
        const claimIn = isPlayer ? this.#keeper.claimIn(seat) : null;
        const more = { host: hostOf(seats), stopped, asking: isPlayer && isAsking, claimIn };
        peer.send({ type: 'table', ...state, seat, ...more });
      } else if (canRead(snapshot.save)) {
        const theirs = { ...snapshot, save: forReleased(snapshot.save) };
        peer.send({ type: 'table', ...state, seat, snapshot: theirs });
      } else peer.send({ type: 'refused', code: RELOAD.code, text: RELOAD.message });
    }
    this.#owed.clear();
  }
}
