import { logUnexpected } from '../log.js';
import { Allowance } from './allowance.js';
import { Company } from './company.js';
import { Herald } from './herald.js';
import { rematchOf } from './new-game.js';
import { Refusal } from './refusal.js';
import { screen } from './released.js';
import { COLORS, hostOf, opposite, placeOf } from './seats.js';
import { Timekeeper } from './timekeeper.js';

/**
 * @import { Fact, Phrase } from '../../online/messages.js'
 * @import { Peer } from './peer.js'
 * @import { Person } from './requests.js'
 */

const MOST_FREED_KEPT = 8;
const MINUTE_SECONDS = 60;
/** Well within what a timer can hold. */
const LONGEST_ALARM_MILLISECONDS = 24 * 3600 * 1000;

/** A table with somebody at it. It does one thing at a time, so all hear of them in one order. */
export class Table {
  #services;
  #keeper;
  #referee;
  #herald;
  #onEmpty;
  #company = new Company();
  /** @type {Set<string>} The latest spectators to leave. */
  #departed = new Set();
  /** @type {Partial<Record<string, Allowance>>} For phrases, by seat. */
  #breath = {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #jobs = 0;
  /** @type {NodeJS.Timeout | undefined} */
  #alarm;
  /** The uptime for which it is set. */
  #alarmTime = Infinity;

  /**
   * @param {import('./referee.js').Services} services
   * @param {import('./storage.js').TableRecord} record
   * @param {() => void} onEmpty After this, the object is not to be used.
   */
  constructor(services, record, onEmpty) {
    this.#services = services;
    this.#keeper = new Timekeeper(services, record);
    this.#referee = this.#keeper.referee;
    this.#herald = new Herald(this.#company, this.#keeper);
    this.#onEmpty = onEmpty;
  }

  get hasRunningClock() {
    return this.#referee.hasClocks && this.#referee.timeLeft !== Infinity;
  }

  /**
   * Stores a new table, and seats the person who made it.
   * @param {Peer} peer
   * @param {Person} person
   */
  open(peer, person) {
    return this.#inTurn(async () => {
      await this.#referee.keep();
      this.#add(peer, person);
    });
  }

  /**
   * @param {Peer} peer
   * @param {Person} person
   * @param {boolean} takesSeat
   */
  join(peer, person, takesSeat) {
    return this.#inTurn(async () => {
      const known = this.#company.personOf(peer);
      if (!known) return this.#admit(peer, person, takesSeat);
      if (known.key !== person.key)
        throw new Refusal('bad_message', 'A connection keeps the token that it came with.');
      this.#herald.owe([peer]);
    });
  }

  /** @param {Peer} peer */
  leave(peer) {
    return this.#unasked(() => {
      const person = this.#company.personOf(peer);
      this.#company.remove(peer);
      this.#keeper.count(this.#company);
      if (!person || this.#company.keys.has(person.key)) return;
      this.#herald.announce('left', person, peer);
      if (this.#placeOf(person) === 'spectator') this.#rememberSpectator(person);
    });
  }

  /**
   * @param {Peer} peer
   * @param {{ game: number, fact: Fact }} request
   * @param {number} arrival In uptime.
   */
  play(peer, { game, fact }, arrival) {
    return this.#inTurn(async () => {
      // First, since the colours of an earlier game were the other way round.
      if (game !== this.#referee.record.game) return;
      if (fact.by !== this.#seatOf(peer))
        throw new Refusal('bad_fact', 'A player acts only for their own seat.');
      if (fact.type === 'timeUp') throw new Refusal('bad_fact', 'The server keeps the time.');
      if (this.#keeper.isDue(arrival)) this.#herald.tellFact(await this.#keeper.expire());
      const next = this.#referee.record.seq + 1;
      // A sender that is behind has the winning fact on its way. One that is ahead is lost.
      if (fact.seq > next) this.#herald.owe([peer]);
      if (fact.seq === next) this.#herald.tellFact(await this.#keeper.apply(fact, arrival));
    });
  }

  /**
   * @param {Peer} peer
   * @param {{ game: number, accept: boolean }} request
   */
  rematch(peer, { game, accept }) {
    return this.#inTurn(async () => {
      const { record, isOver } = this.#referee;
      if (game !== record.game) return;
      const by = this.#seatOf(peer);
      if (!isOver) throw new Refusal('bad_fact', 'The game is not over.');
      const offer = accept ? by : null;
      if (offer === record.rematch) return;
      if (offer && record.rematch) return this.#begin(rematchOf(record));
      await this.#referee.keep({ rematch: offer });
      this.#company.tell({ type: 'rematch', by, accept });
    });
  }

  /**
   * @param {Peer} peer
   * @param {{ game: number }} request
   */
  freeSeat(peer, { game }) {
    return this.#inTurn(async () => {
      const { record, plies } = this.#referee;
      const host = hostOf(record.seats);
      if (game !== record.game) return;
      if (!host || host !== this.#placeOf(this.#company.personOf(peer)))
        throw new Refusal('cannot_free', 'Only the host frees a seat.');
      const seat = opposite(host);
      const guest = record.seats[seat];
      if (!guest) throw new Refusal('cannot_free', 'The seat is free already.');
      if (plies > 0) throw new Refusal('cannot_free', 'A move has been made.');
      // Their page joins again by itself after a lost connection, and must not sit down again.
      const freed = [...(record.state?.freed ?? []), guest.key].slice(-MOST_FREED_KEPT);
      await this.#begin({ seats: { ...record.seats, [seat]: null } }, freed);
      this.#company.tell({ type: 'freed', seat, name: guest.name }, this.#company.current);
    });
  }

  /**
   * @param {Peer} peer
   * @param {{ game: number }} request
   */
  startClock(peer, { game }) {
    return this.#inTurn(() => {
      if (game === this.#referee.record.game && this.#seatOf(peer)) this.#keeper.consent();
    });
  }

  /**
   * @param {Peer} peer
   * @param {{ id: Phrase }} request
   */
  say(peer, { id }) {
    return this.#inTurn(() => {
      const { limits, limitLog } = this.#services;
      const by = this.#seatOf(peer);
      this.#breath[by] ??= new Allowance(limits.phrasesPerMinute, MINUTE_SECONDS);
      if (!this.#breath[by].take()) {
        limitLog.reached('phrasesPerMinute', this.#referee.record.id);
        throw new Refusal('too_chatty', 'That is too many phrases for one minute.');
      }
      this.#company.tell({ type: 'phrase', by, id }, this.#company.current);
    });
  }

  /** Gives a function that sends every board the time, unless a fact has done so since. */
  planCorrection() {
    const { seq } = this.#referee.record;
    return () => {
      if (this.#company.isEmpty || this.#referee.timeLeft === Infinity) return;
      this.#unasked(() => {
        if (seq === this.#referee.record.seq) this.#herald.owe(this.#company.peers);
      });
    };
  }

  /**
   * @param {Peer} peer
   * @param {Person} guest
   * @param {boolean} takesSeat
   */
  async #admit(peer, guest, takesSeat) {
    const { limits, limitLog } = this.#services;
    const { id, seats, save, state } = this.#referee.record;
    screen(guest, save);
    const place = this.#placeOf(guest);
    const tabs = this.#company.peersOf(guest.key);
    const seated = place === 'spectator' ? null : seats[place];
    const maySit = !seated && takesSeat && !state?.freed?.includes(guest.key);
    const free = maySit && COLORS.find((color) => !seats[color]);
    if (free) {
      const host = { ...seats[opposite(free)], isHost: true };
      await this.#begin({ seats: { ...seats, [opposite(free)]: host, [free]: guest } });
    } else if (seated && seated.protocol !== guest.protocol) {
      const renewed = { ...seats, [place]: { ...seated, protocol: guest.protocol } };
      // A player is not turned away for it. It is tried again when they next come.
      await this.#referee.keep({ seats: renewed }).catch((error) => this.#report(error));
    } else if (!seated && !tabs[0] && this.#herald.present.watching >= limits.spectators) {
      limitLog.reached('spectators', id);
      throw new Refusal('table_full', 'This table has no room for another spectator.');
    }
    const person = { ...guest, name: (seated ?? guest).name };
    this.#add(peer, person);
    if (tabs.length >= limits.tabs) {
      limitLog.reached('tabs', id);
      // The oldest is the likeliest to be dead, and dead ones must not lock a player out.
      tabs[tabs.length - limits.tabs].cutOff();
    }
    const isBack = Boolean(seated) || this.#departed.delete(guest.key);
    if (!tabs[0] || free) this.#herald.announce(isBack ? 'returned' : 'joined', person, peer);
  }

  /**
   * @param {Peer} peer
   * @param {Person} person
   */
  #add(peer, person) {
    this.#company.add(peer, person);
    this.#keeper.count(this.#company);
    this.#herald.hasReleased ||= !person.protocol;
    this.#herald.owe([peer]);
    if (this.#referee.hasClocks) peer.ping();
  }

  /** @type {import('./referee.js').Referee['begin']} */
  #begin = async (changes, freed) => {
    await this.#referee.begin(changes, freed);
    this.#keeper.count(this.#company);
    this.#herald.owe(this.#company.peers);
  };

  /** @param {Person} person */
  #rememberSpectator({ key }) {
    const [oldest] = this.#departed.add(key);
    if (this.#departed.size > this.#services.limits.spectators) this.#departed.delete(oldest);
  }

  /** @param {Person | undefined} person */
  #placeOf(person) {
    return placeOf(this.#referee.record.seats, person?.key);
  }

  /** @param {Peer} peer One that wants to act in the game. */
  #seatOf(peer) {
    const place = this.#placeOf(this.#company.personOf(peer));
    if (place === 'spectator') throw new Refusal('bad_fact', 'A spectator only watches.');
    if (this.#keeper.isWaiting) throw new Refusal('bad_fact', 'The game has not begun.');
    return place;
  }

  /** An alarm that is too early is left, since it does no harm and most are never needed. */
  #setAlarm() {
    const wait = Math.min(this.#keeper.wait, this.#herald.wait);
    const time = this.#services.uptime.now() + wait;
    if (time >= this.#alarmTime) return;
    clearTimeout(this.#alarm);
    this.#alarmTime = time;
    const delay = Math.min(Math.max(wait, 1), LONGEST_ALARM_MILLISECONDS);
    this.#alarm = setTimeout(() => this.#wake(), delay);
  }

  #wake() {
    this.#alarmTime = Infinity;
    // A fact that came in time may be behind the present job, whose end sets the alarm again.
    if (this.#jobs > 0) return;
    this.#unasked(async () => {
      if (this.#keeper.isDue()) this.#herald.tellFact(await this.#keeper.expire());
    });
  }

  /** @param {unknown} error Of work that nobody asked for, and so nobody can be refused. */
  #report(error) {
    if (!(error instanceof Refusal)) logUnexpected(error, this.#referee.record.id);
  }

  /** @param {() => unknown} job */
  #unasked(job) {
    return this.#inTurn(job).catch((error) => this.#report(error));
  }

  /** @param {() => unknown} job */
  #inTurn(job) {
    const done = this.#jobs++ === 0 ? this.#run(job) : this.#queue.then(() => this.#run(job));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {() => unknown} job */
  async #run(job) {
    try {
      await job();
    } finally {
      try {
        const storing = this.#keeper.settle();
        if (storing) await storing;
        this.#herald.finish();
      } finally {
        if (--this.#jobs === 0) this.#rest();
      }
    }
  }

  #rest() {
    if (!this.#company.isEmpty) return this.#setAlarm();
    clearTimeout(this.#alarm);
    this.#referee.close();
    this.#onEmpty();
  }
}
