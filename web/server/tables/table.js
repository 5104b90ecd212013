import { Company } from './company.js';
import { Referee } from './referee.js';
import { Refusal } from './refusal.js';

/**
 * @import { Color } from '../../../wasm-bridge/types.js'
 * @import { Fact, Place } from '../../online/messages.js'
 * @import { Peer } from './peer.js'
 * @import { Person } from './requests.js'
 */

/** @type {Color[]} */
const COLORS = ['white', 'black'];
const RETRY_MILLISECONDS = 1000;

/** @param {unknown} error Of work that nobody asked for, and so nobody can be refused. */
function reportUnexpected(error) {
  if (!(error instanceof Refusal)) console.error(error);
}

/** A table with somebody at it. It does one thing at a time, so all hear of them in one order. */
export class Table {
  #limits;
  #referee;
  #onEmpty;
  #company = new Company();
  /** @type {Set<string>} The latest spectators to leave. */
  #departed = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #jobs = 0;
  /** @type {NodeJS.Timeout | undefined} */
  #alarm;
  /** @type {number | null} When a stopped clock starts without the player to move. */
  #graceEnd = null;
  /** An expiry that could not be stored is not tried again before this. */
  #retryTime = 0;

  /**
   * @param {import('./referee.js').Services} services
   * @param {import('./storage.js').TableRecord} record
   * @param {() => void} onEmpty After this, the object is not to be used.
   */
  constructor(services, record, onEmpty) {
    this.#limits = services.limits;
    this.#referee = new Referee(services, record);
    this.#onEmpty = onEmpty;
  }

  /**
   * Stores a new table, and seats the person who made it.
   * @param {Peer} peer
   * @param {Person} person
   */
  open(peer, person) {
    return this.#inTurn(async () => {
      await this.#referee.keep();
      this.#company.add(peer, person);
      this.#show([peer]);
    });
  }

  /**
   * @param {Peer} peer
   * @param {Person} person
   */
  join(peer, person) {
    return this.#inTurn(async () => {
      const known = this.#company.personOf(peer);
      if (!known) return this.#admit(peer, person);
      if (known.key !== person.key)
        throw new Refusal('bad_message', 'A connection keeps the token that it came with.');
      this.#show([peer]);
    });
  }

  /** @param {Peer} peer */
  leave(peer) {
    return this.#inTurn(async () => {
      const person = this.#company.personOf(peer);
      this.#company.remove(peer);
      if (!person || this.#company.keys.has(person.key)) return;
      this.#announce('left', person, peer);
      const isPlayer = this.#placeOf(person) !== 'spectator';
      if (!isPlayer) this.#rememberSpectator(person);
      if (!isPlayer || this.#hasPlayer) return;
      this.#referee.setClock(false);
      this.#graceEnd = null;
      await this.#referee.keep();
    }).catch(reportUnexpected);
  }

  /**
   * @param {Peer} peer
   * @param {{ game: number, fact: Fact }} request
   */
  play(peer, { game, fact }) {
    return this.#inTurn(async () => {
      // First, since the colours of an earlier game were the other way round.
      if (game !== this.#referee.record.game) return;
      if (fact.by !== this.#seatOf(peer))
        throw new Refusal('bad_fact', 'A player acts only for their own seat.');
      if (fact.type === 'timeUp') throw new Refusal('bad_fact', 'The server keeps the time.');
      await this.#expireIfDue();
      const next = this.#referee.record.seq + 1;
      // A sender that is behind has the winning fact on its way. One that is ahead is lost.
      if (fact.seq > next) this.#show([peer]);
      if (fact.seq !== next) return;
      this.#company.tell({ type: 'fact', fact: await this.#referee.apply(fact) });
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
      if (offer && record.rematch) {
        const { white, black } = record.seats;
        await this.#referee.begin({ game: game + 1, seats: { white: black, black: white } });
        this.#show(this.#company.peers);
      } else {
        await this.#referee.keep(offer);
        this.#company.tell({ type: 'rematch', by, accept });
      }
    });
  }

  /**
   * @param {Peer} peer
   * @param {Person} guest
   */
  async #admit(peer, guest) {
    const { seats } = this.#referee.record;
    const place = this.#placeOf(guest);
    const tabs = this.#company.peersOf(guest.key);
    const free = place === 'spectator' && COLORS.find((color) => !seats[color]);
    if (free) await this.#referee.begin({ seats: { ...seats, [free]: guest } });
    else if (place === 'spectator' && tabs.length === 0) {
      if (this.#present.watching >= this.#limits.spectators)
        throw new Refusal('table_full', 'This table has no room for another spectator.');
    }
    const person = (place !== 'spectator' && seats[place]) || guest;
    this.#company.add(peer, person);
    // The oldest is the likeliest to be dead, and dead ones must not lock a player out.
    if (tabs.length >= this.#limits.tabs) tabs[tabs.length - this.#limits.tabs].cutOff();
    const isBack = place !== 'spectator' || this.#departed.delete(guest.key);
    if (tabs.length === 0) this.#announce(isBack ? 'returned' : 'joined', person, peer);
    const hasClockStarted = this.#startClock();
    this.#show(free || hasClockStarted ? this.#company.peers : [peer]);
  }

  /** @param {Person} person */
  #rememberSpectator({ key }) {
    const [oldest] = this.#departed.add(key);
    if (this.#departed.size > this.#limits.spectators) this.#departed.delete(oldest);
  }

  /**
   * @param {Person | undefined} person
   * @returns {Place}
   */
  #placeOf(person) {
    const { seats } = this.#referee.record;
    return COLORS.find((color) => person && seats[color]?.key === person.key) ?? 'spectator';
  }

  /** @param {Peer} peer One that wants to act in the game. */
  #seatOf(peer) {
    const place = this.#placeOf(this.#company.personOf(peer));
    if (place === 'spectator') throw new Refusal('bad_fact', 'A spectator only watches.');
    if (this.#isWaiting) throw new Refusal('bad_fact', 'The game has not begun.');
    return place;
  }

  get #isWaiting() {
    const { white, black } = this.#referee.record.seats;
    return !white || !black;
  }

  get #present() {
    const { keys } = this.#company;
    const { seats } = this.#referee.record;
    const [white, black] = COLORS.map((color) => keys.has(seats[color]?.key ?? ''));
    return { white, black, watching: keys.size - Number(white) - Number(black) };
  }

  get #hasPlayer() {
    const { white, black } = this.#present;
    return white || black;
  }

  /**
   * @param {'joined' | 'left' | 'returned'} event
   * @param {Person} person
   * @param {Peer} peer Theirs.
   */
  #announce(event, person, peer) {
    const news = { event, seat: this.#placeOf(person), name: person.name, present: this.#present };
    this.#company.tell({ type: 'presence', ...news }, peer);
  }

  /** @param {Peer[]} peers */
  #show(peers) {
    const { id: table, game, rematch } = this.#referee.record;
    const snapshot = this.#referee.snapshot();
    const state = { table, game, snapshot, waiting: this.#isWaiting, present: this.#present };
    for (const peer of peers) {
      const seat = this.#placeOf(this.#company.personOf(peer));
      peer.send({ type: 'table', ...state, seat, rematch });
    }
  }

  /**
   * A stopped clock waits a little for the player to move, whose page may be slower to come back.
   * @returns {boolean} Whether a turn has begun to run out, which the boards must be told.
   */
  #startClock() {
    const { isRunning, turn } = this.#referee;
    if (isRunning || this.#isWaiting || !this.#hasPlayer) return false;
    this.#graceEnd ??= performance.now() + 1000 * this.#limits.graceSeconds;
    if (!this.#present[turn] && performance.now() < this.#graceEnd) return false;
    this.#graceEnd = null;
    this.#referee.setClock(true);
    return this.#referee.timeLeft !== Infinity;
  }

  async #expireIfDue() {
    if (this.#referee.timeLeft > 0) return;
    this.#retryTime = performance.now() + RETRY_MILLISECONDS;
    this.#company.tell({ type: 'fact', fact: await this.#referee.expire() });
    this.#retryTime = 0;
  }

  #setAlarm() {
    const { isRunning, timeLeft } = this.#referee;
    const now = performance.now();
    const wait = isRunning
      ? Math.max(timeLeft, this.#retryTime - now)
      : (this.#graceEnd ?? Infinity) - now;
    if (wait === Infinity) return;
    const wake = async () => {
      if (this.#startClock()) this.#show(this.#company.peers);
      await this.#expireIfDue();
    };
    this.#alarm = setTimeout(() => this.#inTurn(wake).catch(reportUnexpected), Math.max(wait, 1));
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#jobs++;
    clearTimeout(this.#alarm);
    const done = this.#queue.then(job).finally(() => {
      if (--this.#jobs > 0) return;
      if (!this.#company.isEmpty) return this.#setAlarm();
      this.#referee.close();
      this.#onEmpty();
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
