import { Refusal } from './refusal.js';

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { Fact } from '../../../wasm-bridge/types.js'
 * @import { Storage, TableRecord } from './storage.js'
 */

/**
 * @typedef {object} Services What all tables share.
 * @property {Engine} engine
 * @property {Storage} storage
 * @property {import('./limits.js').Limits} limits
 * @property {import('./pacer.js').Pacer} searches
 */

/**
 * A record with a game at its start. Throws a Refusal if the engine will not have it.
 * @param {Engine} engine
 * @param {Pick<TableRecord, 'id' | 'options' | 'seats' | 'game'>} table
 * @returns {TableRecord}
 */
export function withNewGame(engine, { id, options, seats, game }) {
  const names = { white: seats.white?.name || undefined, black: seats.black?.name || undefined };
  let session;
  try {
    session = engine.newGame({ ...options, ...names });
    return { id, options, seats, game, seq: 0, save: session.save(), rematch: null };
  } catch (error) {
    throw new Refusal('bad_option', /** @type {Error} */ (error).message);
  } finally {
    session?.close();
  }
}

/** Setting the computer's clock does not move it. */
const now = () => Math.floor(performance.now());

/**
 * A table's game, kept in step with its stored record: a change that cannot be stored is taken
 * back. Each change must be over before the next call.
 */
export class Referee {
  #services;
  #record;
  #session;
  #standing;
  /** The time from which the record's time left has been running, if it has. */
  #savedAt = 0;
  /** Its clock stands until it is started. */
  isRunning = false;

  /**
   * @param {Services} services
   * @param {TableRecord} record
   */
  constructor(services, record) {
    this.#services = services;
    this.#record = record;
    ({ session: this.#session, standing: this.#standing } = this.#load());
  }

  get record() {
    return this.#record;
  }

  get turn() {
    return this.#standing.turn;
  }

  get isOver() {
    return this.#standing.end !== null;
  }

  /** Infinity if the turn has no end, or the clock stands. */
  get timeLeft() {
    const { deadline } = this.#standing;
    return deadline === null || this.#isFull ? Infinity : deadline - now();
  }

  get #isFull() {
    return this.#standing.plies >= this.#services.limits.halfMoves;
  }

  snapshot() {
    return { seq: this.#record.seq, save: this.#session.snapshot({ now: now() }) };
  }

  /** @param {boolean} isRunning */
  setClock(isRunning) {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    if (isRunning) this.#savedAt = now();
    this.#standing = this.#tellClock(this.#session, now());
  }

  /**
   * Plays a player's fact, and gives it as every board is to get it.
   * @param {Fact} fact
   */
  async apply(fact) {
    const { halfMoves } = this.#services.limits;
    if (fact.type === 'move' && this.#isFull)
      throw new Refusal('bad_fact', `A game here has at most ${halfMoves} half-moves.`);
    // A player's word on the time counts for nothing.
    return this.#apply({ ...fact, timeLeft: undefined });
  }

  /** Makes the move of the player whose time is up. */
  expire() {
    return this.#services.searches.run(() =>
      this.#apply(/** @type {Fact} */ (this.#session.preview({ type: 'expire' }).fact)),
    );
  }

  /**
   * Stores the time that is left, with any change to the offer of a rematch.
   * @param {TableRecord['rematch']} [rematch]
   */
  keep(rematch = this.#record.rematch) {
    const time = now();
    return this.#store({ ...this.#record, rematch, save: this.#session.save({ now: time }) }, time);
  }

  /** @param {Partial<Pick<TableRecord, 'seats' | 'game'>>} changes */
  async begin(changes) {
    const record = withNewGame(this.#services.engine, { ...this.#record, ...changes });
    await this.#store(record, now());
    this.#reload();
  }

  close() {
    this.#session.close();
  }

  /** @param {Fact} given */
  async #apply(given) {
    const time = now();
    const { fact, view, error } = this.#session.apply(given, { now: time, brief: true });
    if (!fact) throw new Refusal('bad_fact', error?.text ?? '');
    try {
      const seq = this.#record.seq + 1;
      const rematch = view.end ? this.#record.rematch : null;
      await this.#store({ ...this.#record, seq, rematch, save: this.#session.save() }, time);
      this.#standing = view;
      return { seq, ...fact };
    } catch (failure) {
      this.#reload();
      throw failure;
    }
  }

  /**
   * @param {TableRecord} record
   * @param {number} savedAt
   */
  async #store(record, savedAt) {
    await this.#services.storage.write(record).catch(() => {
      throw new Refusal('storage', 'The server could not store that, so it did not count.');
    });
    this.#record = record;
    this.#savedAt = savedAt;
  }

  #reload() {
    this.#session.close();
    ({ session: this.#session, standing: this.#standing } = this.#load());
  }

  /** Nobody hears this session, so it has no moves explained. Only `expire` ends its turns. */
  #load() {
    const session = this.#services.engine.loadGame(this.#record.save, {
      now: this.#savedAt,
      keepsTime: false,
      explain: false,
      style: 'notation',
    });
    return { session, standing: this.#tellClock(session, this.#savedAt) };
  }

  /**
   * @param {import('../../../wasm-bridge/engine.js').Game} session
   * @param {number} time
   */
  #tellClock(session, time) {
    return session.sendBrief({ type: this.isRunning ? 'resume' : 'pause', now: time }).view;
  }
}
