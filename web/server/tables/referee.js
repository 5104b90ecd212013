import { commandOf, factOf } from '../../online/facts.js';
import { Refusal } from './refusal.js';
import { Stopwatch } from './stopwatch.js';

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { Command } from '../../../wasm-bridge/types.js'
 * @import { Fact } from '../../online/facts.js'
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

/**
 * Nobody hears this session, so it has no moves explained.
 * @param {Engine} engine
 * @param {string} save
 * @param {number} now
 */
function load(engine, save, now) {
  const session = engine.loadGame(save, { now, explain: false, style: 'notation' });
  const { legal, deadline, turn, end, moves } = session.view();
  return { session, standing: { legal, deadline, turn, end, plies: moves.length } };
}

/**
 * A table's game, kept in step with its stored record: a change that cannot be stored is taken
 * back. Each change must be over before the next call.
 */
export class Referee {
  #services;
  #record;
  #session;
  #standing;
  /** The stopwatch's time when the record's save was made. */
  #savedAt = 0;
  stopwatch = new Stopwatch();

  /**
   * @param {Services} services
   * @param {TableRecord} record
   */
  constructor(services, record) {
    this.#services = services;
    this.#record = record;
    ({ session: this.#session, standing: this.#standing } = load(services.engine, record.save, 0));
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

  /** Infinity if the turn has no end. */
  get timeLeft() {
    const { deadline } = this.#standing;
    return deadline === null || this.#isFull ? Infinity : deadline - this.stopwatch.now();
  }

  get #isFull() {
    return this.#standing.plies >= this.#services.limits.halfMoves;
  }

  snapshot() {
    return { seq: this.#record.seq, save: this.#session.save({ now: this.#beforeExpiry() }) };
  }

  /**
   * Plays a player's fact, and gives it as every board is to get it.
   * @param {Fact} fact
   */
  async apply(fact) {
    const { halfMoves } = this.#services.limits;
    if (fact.type === 'move' && this.#isFull)
      throw new Refusal('bad_fact', `A game here has at most ${halfMoves} half-moves.`);
    const command = commandOf(fact, this.#standing);
    if (!command) throw new Refusal('bad_fact', 'That is no legal move or known action.');
    return this.#send(command, this.#beforeExpiry());
  }

  /** Makes the move of the player whose time is up. */
  expire() {
    return this.#services.searches.run(() => this.#send({ type: 'tick' }, this.stopwatch.now()));
  }

  /**
   * Stores the time that is left, with any change to the offer of a rematch.
   * @param {TableRecord['rematch']} [rematch]
   */
  keep(rematch = this.#record.rematch) {
    const now = this.#beforeExpiry();
    return this.#store({ ...this.#record, rematch, save: this.#session.save({ now }) }, now);
  }

  /** @param {Partial<Pick<TableRecord, 'seats' | 'game'>>} changes */
  async begin(changes) {
    const record = withNewGame(this.#services.engine, { ...this.#record, ...changes });
    await this.#store(record, this.stopwatch.now());
    this.#reload();
  }

  close() {
    this.#session.close();
  }

  /** The time, held short of the deadline so that nothing but `expire` meets it. */
  #beforeExpiry() {
    return Math.min(this.stopwatch.now(), (this.#standing.deadline ?? Infinity) - 1);
  }

  /**
   * @param {Command} command
   * @param {number} now
   * @returns {Promise<Fact>}
   */
  async #send(command, now) {
    const reply = this.#session.sendBrief({ ...command, now });
    if (!reply.ok) throw new Refusal('bad_fact', reply.error?.text ?? '');
    try {
      const fact = factOf(command, reply);
      if (!fact) throw new Error(`A ${command.type} gave no fact.`);
      const standing = reply.view;
      const seq = this.#record.seq + 1;
      const rematch = standing.end ? this.#record.rematch : null;
      await this.#store({ ...this.#record, seq, rematch, save: this.#session.save({ now }) }, now);
      this.#standing = standing;
      return { seq, ...fact };
    } catch (error) {
      this.#reload();
      throw error;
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
    const { session, standing } = load(this.#services.engine, this.#record.save, this.#savedAt);
    this.#session = session;
    this.#standing = standing;
  }
}
