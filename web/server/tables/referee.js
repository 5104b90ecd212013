import { withNewGame } from './new-game.js';
import { Refusal } from './refusal.js';
import { Stopwatch } from './stopwatch.js';

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { BriefView, Color, Fact } from '../../../wasm-bridge/types.js'
 * @import { Storage, TableRecord, TableState } from './storage.js'
 * @typedef {Pick<TableState, 'isRunning' | 'away'>} Marks
 */

/**
 * @typedef {object} Services What all tables share.
 * @property {Engine} engine
 * @property {Storage} storage
 * @property {import('./limits.js').Limits} limits
 * @property {import('../log.js').LimitLog} limitLog
 * @property {import('./uptime.js').Uptime} uptime
 * @property {import('./followers.js').Followers} followers
 * @property {import('./pacer.js').Pacer} searches
 */

/** Writing a save costs more than judging a move, so quick moves are only added to the last one. */
const SAVE_AGE_MILLISECONDS = 60_000;

/**
 * A table's game, kept in step with its stored record: a change that cannot be stored is taken
 * back. Each change must be over before the next call.
 */
export class Referee {
  #services;
  #record;
  #readMarks;
  #session;
  /** @type {BriefView} */
  #standing;
  #stopwatch;
  /** The stopwatch's reading of which the record tells. */
  #storedAt = 0;
  /** Its reading at the latest fact. No other can have come sooner. */
  #factAt = 0;
  /** The uptime at which the record's save was written. */
  #savedAt = -Infinity;
  /** As in the record's state. */
  since;
  /** @type {Record<Color, number>} Since when each player had been away when the table was loaded. */
  awayAtFirst;

  /**
   * @param {Services} services
   * @param {TableRecord} record
   * @param {() => Marks} readMarks What is to be stored of the players, with each change.
   */
  constructor(services, record, readMarks) {
    const { storage, uptime } = services;
    this.#services = services;
    this.#record = record;
    this.#readMarks = readMarks;

    // Those who were at the table in a crash were there, and using their time, until that run ended.
    const now = uptime.now();
    const runEnd = record.state ? storage.endOfRun(record.state.at) : undefined;
    const state = runEnd === undefined ? null : record.state;
    const crash = runEnd !== undefined && runEnd < storage.began ? runEnd : undefined;
    const used = crash && state?.isRunning && this.hasClocks ? crash - state.at : 0;
    const [white, black] = [state?.away.white, state?.away.black].map((at) => at ?? crash ?? now);
    this.awayAtFirst = { white, black };
    this.since = state?.since ?? now;
    this.#stopwatch = new Stopwatch(uptime, used);
    ({ session: this.#session, standing: this.#standing } = this.#load());
  }

  get record() {
    return this.#record;
  }

  get turn() {
    return this.#standing.turn;
  }

  get plies() {
    return this.#standing.plies;
  }

  get isOver() {
    return this.#standing.end !== null;
  }

  get hasClocks() {
    return Boolean(this.#record.options.clock);
  }

  get isTimed() {
    return this.hasClocks || Boolean(this.#record.options.turnSeconds);
  }

  /** Whether the player to move can run out of time. */
  get hasDeadline() {
    return this.#standing.deadline !== null && !this.#isFull;
  }

  /** The game's time stands until this is set. */
  get isRunning() {
    return this.#stopwatch.isRunning;
  }

  set isRunning(isRunning) {
    this.#stopwatch.isRunning = isRunning;
  }

  /** Infinity if the turn has no end, or the time stands. */
  get timeLeft() {
    if (!this.hasDeadline || !this.isRunning) return Infinity;
    return Number(this.#standing.deadline) - this.#stopwatch.reading;
  }

  get #isFull() {
    return this.#standing.plies >= this.#services.limits.halfMoves;
  }

  snapshot() {
    const save = this.#session.snapshot({ now: this.#stopwatch.reading });
    return { seq: this.#record.seq, save };
  }

  /**
   * Plays a player's fact, and gives it as every board is to get it.
   * @param {Fact} fact
   * @param {number} credit The milliseconds ago at which it counts as made.
   */
  apply({ type, by, move, plies, accept, fen, draw }, credit) {
    const { limits, limitLog } = this.#services;
    if (type === 'move' && this.#isFull) {
      limitLog.reached('halfMoves', this.#record.id);
      throw new Refusal('bad_fact', `A game here has at most ${limits.halfMoves} half-moves.`);
    }
    // A player's word on the time counts for nothing.
    return this.#apply({ type, by, move, plies, accept, fen, draw }, credit);
  }

  /** Ends the game on a clock that has run out, or makes the move of a turn that has. */
  expire() {
    const expire = () =>
      this.#apply(/** @type {Fact} */ (this.#session.preview({ type: 'expire' }).fact), 0);
    return this.hasClocks ? expire() : this.#services.searches.run(expire);
  }

  /**
   * Stores the table as it stands, with any changes.
   * @param {Partial<Pick<TableRecord, 'rematch' | 'seats'>>} [changes]
   */
  keep(changes) {
    const time = this.#stopwatch.reading;
    const record = { ...this.#record, ...changes, save: this.#session.save({ now: time }) };
    return this.#store({ ...record, moves: '' }, this.#standing, { time });
  }

  /**
   * @param {Partial<Pick<TableRecord, 'options' | 'seats' | 'game'>>} changes
   * @param {string[]} [freed]
   */
  async begin(changes, freed) {
    const record = withNewGame(this.#services, { ...this.#record, ...changes });
    const time = this.#stopwatch.reading;
    const { session, standing } = this.#load(record, time);
    try {
      await this.#store(record, standing, { time, since: this.#services.uptime.now(), freed });
      this.#stopwatch.reading = this.#factAt = time;
      this.#session.close();
      this.#session = session;
    } catch (failure) {
      session.close();
      throw failure;
    }
  }

  close() {
    this.#session.close();
  }

  /**
   * @param {Fact} given
   * @param {number} credit
   */
  async #apply(given, credit) {
    const time = Math.max(this.#stopwatch.reading - credit, this.#factAt);
    const { fact, view, error } = this.#session.apply(given, { now: time, brief: true });
    if (!fact) throw new Refusal('bad_fact', error?.text ?? '');
    const now = this.#services.uptime.now();
    const isNewTurn = view.plies !== this.plies || view.turn !== this.turn;
    const isMoveOnly =
      fact.type === 'move' && !view.end && now - this.#savedAt < SAVE_AGE_MILLISECONDS;
    try {
      const record = { ...this.#record, seq: this.#record.seq + 1 };
      if (isMoveOnly) record.moves += `${fact.move}${'clock' in fact ? `:${fact.clock}` : ''} `;
      else Object.assign(record, { save: this.#session.save(), moves: '' });
      if (!view.end) record.rematch = null;
      const since = isNewTurn && !this.isTimed ? now : this.since;
      await this.#store(record, view, { time, since, isMoveOnly });
      // A turn starts when its player can be told of it, and not while we wait for the disk.
      if (isNewTurn) this.#stopwatch.reading = time;
      this.#factAt = time;
      return { seq: record.seq, ...fact };
    } catch (failure) {
      if (fact.type !== 'timeUp') this.#stopwatch.reading = Math.max(time, this.#storedAt);
      this.#session.close();
      ({ session: this.#session, standing: this.#standing } = this.#load());
      throw failure;
    }
  }

  /**
   * @param {TableRecord} record One that nothing else holds. It gets its state here.
   * @param {BriefView} standing
   * @param {{ time: number, since?: number, freed?: string[], isMoveOnly?: boolean }} details
   */
  async #store(record, standing, details) {
    const { storage, uptime, followers } = this.#services;
    const { time, since = this.since, freed = this.#record.state?.freed, isMoveOnly } = details;
    const { turn, end, winner } = standing;
    const { isRunning, away } = this.#readMarks();
    const at = uptime.now();
    record.state = { turn, end, winner, at, isRunning, away, since, freed };
    try {
      await storage.write(record, isMoveOnly);
    } catch {
      throw new Refusal('storage', 'The server could not store that, so it did not count.');
    }
    this.#record = record;
    // Not the view itself, whose list of moves would outlive a young collection at every table.
    this.#standing = { ...standing, legal: [] };
    this.#storedAt = time;
    this.since = since;
    if (!isMoveOnly) this.#savedAt = at;
    followers.tell(record);
  }

  /** Nobody hears this session, so it has no moves explained. Only `expire` ends its turns. */
  #load({ save, moves } = this.#record, now = this.#storedAt) {
    const speech = /** @type {const} */ ({ explain: false, style: 'notation' });
    const session = this.#services.engine.loadGame(save, { now, keepsTime: false, ...speech });
    let standing = session.sendBrief({ type: 'resume', now }).view;
    for (const entry of moves.split(' ').filter(Boolean)) {
      const [move, clock] = entry.split(':');
      const fact = { by: standing.turn, move, clock: clock ? Number(clock) : undefined };
      const reply = session.apply({ type: 'move', ...fact }, { now, brief: true });
      if (!reply.ok) {
        session.close();
        throw new Error(`Its move ${entry} cannot be played.`);
      }
      standing = reply.view;
    }
    return { session, standing };
  }
}
