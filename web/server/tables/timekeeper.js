import { Attendance } from './attendance.js';
import { Referee } from './referee.js';
import { Refusal } from './refusal.js';
import { COLORS, opposite } from './seats.js';

/**
 * @import { Color, Fact } from '../../../wasm-bridge/types.js'
 * @import { Company } from './company.js'
 */

const RETRY_MILLISECONDS = 1000;

/**
 * Decides when a game's time runs, when it has run out, and when the game is abandoned. Nobody is charged
 * for the way to the server, within a bound, or for a disk that fails.
 */
export class Timekeeper {
  #services;
  #attendance;
  /** Whether the stored record lacks news of who is here, or of whether the time runs. */
  #isUnstored = false;
  /** What could not be stored is not tried again before this uptime. */
  #retryTime = 0;
  /** The time stands until this uptime, since a player's fact could not be stored. */
  #excusedUntil = 0;
  /** Whether the time is to run. It starts once that is stored. */
  #isToRun = false;

  /**
   * @param {import('./referee.js').Services} services
   * @param {import('./storage.js').TableRecord} record
   */
  constructor(services, record) {
    this.#services = services;
    /** @type {Referee} */
    this.referee = new Referee(services, record, () => ({
      isRunning: this.#isToRun,
      away: this.#attendance.away,
    }));
    this.#attendance = new Attendance(services, this.referee.awayAtFirst);
  }

  get isWaiting() {
    const { white, black } = this.referee.record.seats;
    return !white || !black;
  }

  /** Whether a time that the boards would count down is standing. */
  get isStopped() {
    return this.referee.hasDeadline && !this.referee.isRunning;
  }

  /** Whether it stands until the player who is here agrees. */
  get isAsking() {
    const attendance = this.#attendance;
    const isAbsent = !attendance.has(this.referee.turn);
    return this.isStopped && !this.isWaiting && isAbsent && attendance.needsConsent;
  }

  /** @param {Company} company After any change to it, or to the seats. */
  count(company) {
    const { seats } = this.referee.record;
    const [white, black] = COLORS.map((color) => company.peersOf(seats[color]?.key));
    const isUnasked = [...white, ...black].some((peer) => !company.personOf(peer)?.protocol);
    if (this.#attendance.update({ white, black }, isUnasked)) this.#isUnstored = true;
    if (this.isWaiting) this.#attendance.forgetConsent();
  }

  consent() {
    if (this.isAsking) this.#attendance.consent();
  }

  /**
   * The milliseconds until a player may claim the game as abandoned, or null.
   * @param {Color} claimant
   */
  claimIn(claimant) {
    const { limits, uptime } = this.#services;
    const { referee } = this;
    const absent = opposite(claimant);
    const away = this.#attendance.away[absent];
    if (away === null || referee.isOver || !this.#attendance.has(claimant)) return null;
    // A page of the first protocol has no such ending, and its player was never told of one.
    if (!referee.record.seats[absent]?.protocol) return null;
    if (!referee.isTimed && referee.turn !== absent) return null;
    const seconds = referee.isTimed ? limits.abandonTimedSeconds : limits.abandonUntimedSeconds;
    return Math.max(0, Math.max(away, referee.since) + 1000 * seconds - uptime.now());
  }

  /** @param {number} [arrival] The uptime of a fact that has been waiting for its turn. */
  isDue(arrival) {
    return this.referee.timeLeft + this.#creditAt(arrival) <= 0;
  }

  async expire() {
    this.#retryTime = this.#services.uptime.now() + RETRY_MILLISECONDS;
    const fact = await this.referee.expire();
    this.#retryTime = 0;
    return fact;
  }

  /**
   * @param {Fact} fact
   * @param {number} arrival In uptime.
   */
  async apply(fact, arrival) {
    if (fact.type === 'abandon' && this.claimIn(fact.by) !== 0)
      throw new Refusal('not_abandoned', 'The opponent has not been away long enough.');
    try {
      const applied = await this.referee.apply(fact, this.#creditAt(arrival));
      if (applied.move) this.#excusedUntil = 0;
      return applied;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'storage' && this.referee.hasDeadline) {
        this.#excusedUntil = Infinity;
        this.#isUnstored = true;
        this.#retryTime = this.#services.uptime.now() + RETRY_MILLISECONDS;
      }
      throw error;
    }
  }

  /**
   * Starts or stops the time, as things now stand, and stores what is new.
   * @returns {Promise<void> | undefined} Undefined if there is nothing to wait for.
   */
  settle() {
    const { referee } = this;
    const now = this.#services.uptime.now();
    if (now >= this.#excusedUntil) this.#excusedUntil = 0;
    const letsRun = !this.isWaiting && this.#attendance.letsRun(referee.turn);
    const isToRun = letsRun && this.#excusedUntil === 0;
    if (isToRun !== this.#isToRun && referee.isTimed) this.#isUnstored = true;
    this.#isToRun = isToRun;
    if (!isToRun) referee.isRunning = false;
    const isLastChance = !this.#attendance.has('white') && !this.#attendance.has('black');
    if (this.#isUnstored && (now >= this.#retryTime || isLastChance)) return this.#store();
    referee.isRunning = isToRun;
  }

  /** The milliseconds until the time alone may change something. */
  get wait() {
    const now = this.#services.uptime.now();
    const retry = this.#retryTime - now;
    return Math.min(
      Math.max(this.referee.timeLeft + this.#creditAt(), retry),
      this.#isUnstored ? retry : Infinity,
      this.#excusedUntil > 0 ? this.#excusedUntil - now : Infinity,
      this.#attendance.graceEnd - now,
    );
  }

  /** @param {number} [arrival] */
  #creditAt(arrival) {
    const { hasClocks, turn, isRunning } = this.referee;
    const waited = arrival && isRunning ? this.#services.uptime.now() - arrival : 0;
    return waited + (hasClocks ? this.#attendance.lagOf(turn) : 0);
  }

  async #store() {
    const { uptime, limits } = this.#services;
    try {
      await this.referee.keep();
      this.#isUnstored = false;
      this.#retryTime = 0;
      // The player was told to try again, and needs a moment to find that it now works.
      if (this.#excusedUntil === Infinity)
        this.#excusedUntil = uptime.now() + 1000 * limits.graceSeconds;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#retryTime = uptime.now() + RETRY_MILLISECONDS;
    }
    this.referee.isRunning = this.#isToRun;
  }
}
