import { COLORS } from './seats.js';

/**
 * @import { Color } from '../../../wasm-bridge/types.js'
 * @import { Peer } from './peer.js'
 */

/** Which players are at a table, since when the others are away, and so whose time may run. */
export class Attendance {
  #services;
  /** @type {Record<Color, Peer[]>} */
  peers = { white: [], black: [] };
  /** @type {Record<Color, number | null>} In uptime. */
  away;
  /** Whether an absent player's time runs too. It does from when both have been here. */
  #isBinding = false;
  /** Whether the player who is here alone lets it. A page of the first protocol is not asked. */
  #hasConsent = false;
  #isUnasked = false;
  /** The uptime at which that consent takes effect. */
  graceEnd = Infinity;

  /**
   * @param {import('./referee.js').Services} services
   * @param {Record<Color, number>} away
   */
  constructor(services, away) {
    this.#services = services;
    this.away = away;
  }

  /**
   * @param {Record<Color, Peer[]>} peers
   * @param {boolean} isUnasked Whether a player's page speaks the first protocol.
   * @returns {boolean} Whether a player has come or gone.
   */
  update(peers, isUnasked) {
    const now = this.#services.uptime.now();
    const before = this.away;
    const [white, black] = COLORS.map((color) => (peers[color][0] ? null : (before[color] ?? now)));
    this.peers = peers;
    this.away = { white, black };
    this.#isUnasked = isUnasked;
    if (white !== null && black !== null) this.forgetConsent();
    return white !== before.white || black !== before.black;
  }

  /** @param {Color} color */
  has(color) {
    return this.away[color] === null;
  }

  /**
   * The time that a player is not charged for each move, since it was on the way.
   * @param {Color} color
   */
  lagOf(color) {
    let longest = 0;
    for (const { roundTrip } of this.peers[color]) longest = Math.max(longest, roundTrip);
    return Math.min(longest, this.#services.limits.lagMilliseconds);
  }

  consent() {
    this.#hasConsent = true;
  }

  forgetConsent() {
    this.#isBinding = this.#hasConsent = false;
    this.graceEnd = Infinity;
  }

  /** Whether the player who is here has yet to let an absent one's time run. */
  get needsConsent() {
    const hasPlayer = this.has('white') || this.has('black');
    return hasPlayer && !this.#isBinding && !this.#hasConsent && !this.#isUnasked;
  }

  /**
   * Whether the time of the player to move runs now. Consent first waits a little for them, since their
   * page may only be slower to come back.
   * @param {Color} turn
   */
  letsRun(turn) {
    if (this.#isBinding) return true;
    const { uptime, limits } = this.#services;
    const isHere = this.has(turn);
    if (!isHere && (this.#hasConsent || this.#isUnasked) && this.graceEnd === Infinity)
      this.graceEnd = uptime.now() + 1000 * limits.graceSeconds;
    const haveMet = this.has('white') && this.has('black');
    this.#isBinding = haveMet || (isHere && this.#isUnasked) || uptime.now() >= this.graceEnd;
    if (this.#isBinding) this.graceEnd = Infinity;
    return this.#isBinding || isHere;
  }
}
