import { Clock } from '../game/clock.js';
import { Match } from '../game/match.js';
import { commandOf, factOf } from './facts.js';

/**
 * @import { Engine, Game } from '../../wasm-bridge/engine.js'
 * @import { Color, Command, Reply } from '../../wasm-bridge/types.js'
 * @import { Fact } from './facts.js'
 */

/**
 * @typedef {object} Line What ties the board to the others.
 * @property {Color | 'spectator'} seat
 * @property {boolean} isWaiting The game has not begun.
 * @property {boolean} keepsTime Whether this board says when the time is up.
 * @property {(fact: Omit<Fact, 'seq'>) => string | null} propose Gives a refusal, or null.
 * @property {(command: Command) => string | null | undefined} screen Sees a command first, and
 *   gives a refusal, null if it has dealt with it, or undefined to let it pass.
 */

/** How far short of the deadline this board's time stops. */
const HAIR_MILLISECONDS = 0.5;
/** How long the player to move is given to report their own expiry. */
const GRACE_MILLISECONDS = 3000;

/** The clock of a game that has not begun. */
class StoppedClock extends Clock {
  now() {
    return 0;
  }

  setAlarm() {}
}

/**
 * A game that is also on other boards. It changes only by the facts that come in, in their order:
 * what this player does goes out as a fact, and counts when it comes back.
 */
export class RemoteMatch extends Match {
  isRemote = true;
  isKept = false;
  #line;

  /**
   * @param {Engine} engine
   * @param {Game} game
   * @param {import('../support/preferences.js').Preferences} preferences
   * @param {import('../game/match.js').Listeners} listeners
   * @param {Line} line
   */
  constructor(engine, game, preferences, listeners, line) {
    super(engine, game, preferences, listeners);
    this.#line = line;
    if (line.isWaiting) this.clock = new StoppedClock(this.signal);
    else this.clock.runAlways();
  }

  get person() {
    return this.#line.seat === 'spectator' ? null : this.#line.seat;
  }

  get inProgress() {
    return this.person !== null && !this.view.end;
  }

  now() {
    return Math.min(this.clock.now(), (this.view.deadline ?? Infinity) - HAIR_MILLISECONDS);
  }

  /** @param {Command} command */
  act(command) {
    if (command.type === 'ask') return super.act(command);
    const verdict = this.#line.screen(command);
    if (verdict !== undefined) return this.#reply(verdict);
    const fact = this.#tryOut({ ...command, by: this.actor });
    return fact ? this.#reply(this.#line.propose(fact)) : super.act(command);
  }

  /**
   * @param {Fact} fact
   * @returns {Reply | null} Null if the rules refuse it, as they then do on every board.
   */
  apply(fact) {
    const command = commandOf(fact, this.view);
    if (!command) return null;
    // Another tab of this seat may have moved while this one was choosing a piece to promote to.
    if (fact.type === 'move' && fact.by === this.view.turn && this.view.promotion)
      this.exchange({ type: 'cancel', by: fact.by });
    if (fact.accept && this.view.request?.type === 'import' && !this.isUntouched) this.#keepNow();
    const { deadline } = this.view;
    const reply = this.exchange(command, command.now);
    if (!reply.ok) return null;
    // The session's time may have stopped short of the clock's, and a new turn starts from it.
    if (this.view.deadline !== deadline && this.view.deadline !== null)
      this.clock.set(this.view.deadline - 1000 * this.view.options.turnSeconds);
    this.isKept = this.view.end !== null;
    return reply;
  }

  /** @param {number} milliseconds What is left of the turn, by the word of whoever keeps time. */
  setTimeLeft(milliseconds) {
    if (this.view.deadline === null) return;
    // A session's time never goes back, and a server's stands still while it is down.
    const save = { ...JSON.parse(this.game.save()), timeLeft: milliseconds };
    const game = this.engine.loadGame(JSON.stringify(save));
    this.game.close();
    this.game = game;
    this.view = game.view();
    this.clock.set(0);
    this.follow();
  }

  follow() {
    const { deadline, nextTick, turn } = this.view;
    if (deadline === null || nextTick !== deadline) super.follow();
    else if (!this.#line.keepsTime || !this.person) this.clock.setAlarm('tick', null, () => {});
    else {
      const due = deadline + (turn === this.person ? 0 : GRACE_MILLISECONDS);
      this.clock.setAlarm('tick', due, () => this.#reportExpiry());
    }
  }

  #reportExpiry() {
    const fact = this.#tryOut({ type: 'tick', now: 1000 * this.view.options.turnSeconds });
    if (fact) this.#line.propose({ ...fact, by: this.actor });
  }

  /**
   * The fact that a command would be, found on a copy of the game.
   * @param {Command} command
   */
  #tryOut(command) {
    const copy = this.engine.loadGame(this.save());
    const fact = factOf(command, copy.send(command));
    copy.close();
    return fact;
  }

  /** Puts the game among the past ones as it stands. */
  #keepNow() {
    this.isKept = true;
    this.listeners.onReply(this.#reply(null));
    this.isKept = false;
  }

  /**
   * @param {string | null} refusal
   * @returns {Reply}
   */
  #reply(refusal) {
    const error = refusal
      ? { code: 'remote', text: refusal, sound: 'illegal', data: {} }
      : undefined;
    return { ok: !error, error, events: [], view: this.view };
  }
}
