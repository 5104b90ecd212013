import { using } from '../modes/study.js';
import { Link } from './link.js';

/**
 * @import { Game } from '../../wasm-bridge/engine.js'
 * @import { GameOptions } from '../../wasm-bridge/types.js'
 * @import { Fact, Snapshot } from './messages.js'
 */

/** These leave the position as it is, so a move that lost its place to one can simply go again. */
const REQUESTS = ['offerDraw', 'requestUndo', 'importFen', 'requestHints'];

/** The boards have the rules. Every one, the sender's too, must receive the facts in one order. */
export class RelayLink extends Link {
  #seq = 0;

  /** @param {Snapshot | GameOptions} from A game under way, or the options of a new one. */
  begin(from) {
    if ('seq' in from || 'save' in from) return this.restore(/** @type {Snapshot} */ (from));
    // Each board makes the game by itself, so nothing in it may be left to chance.
    const game = this.engine.newGame({ seed: 0, importConsent: true, ...from, now: 0 });
    return this.restore({ seq: 0, save: using(game, snapshotOf) });
  }

  /**
   * Takes the next fact. One that is repeated, or that the rules refuse, changes nothing.
   * @param {Fact} fact
   * @returns {boolean} Whether it counted.
   */
  receive(fact) {
    const { game } = this;
    if (!game || this.isClosed || !Number.isInteger(fact?.seq)) return false;
    if (fact.seq > this.#seq + 1) this.transport.onGap?.();
    // Either board may report that time is up. Its place in the order says whose time that is.
    const by = fact.type === 'timeUp' && game.view.clock ? game.view.turn : fact.by;
    const reply = fact.seq === this.#seq + 1 && game.apply({ ...fact, by });
    if (!reply) return false;
    this.#seq = fact.seq;
    const { pending } = this;
    this.pending = null;
    if (pending && !isSame(pending, fact)) this.#afterLostPlace(pending, fact, reply);
    else game.report(reply);
    return true;
  }

  /** @returns {Snapshot} */
  snapshot() {
    if (!this.game || this.isClosed) throw new Error('This link has no game.');
    return { seq: this.#seq, save: this.game.game.snapshot({ now: performance.now() }) };
  }

  /**
   * Catches up. If nothing was missed, the board stays as it is and a lost fact goes again.
   * Throws if the snapshot is damaged, and the game is then as it was.
   * @param {Snapshot} snapshot
   * @param {boolean} [isSilent] For a game that has not begun.
   */
  restore(snapshot, isSilent = false) {
    if (this.isClosed) return;
    const { seq, save } = snapshot ?? {};
    if (!Number.isInteger(seq) || seq < 0 || typeof save !== 'string')
      throw new TypeError('A snapshot needs seq, a whole number, and save, a string.');
    if (seq === this.#seq && this.game?.sync(save)) {
      if (this.pending) this.transport.send({ ...this.pending, seq: seq + 1 });
      return;
    }
    const { engine, opening } = this;
    // A host may pass a whole save, with somebody's piece in hand.
    const session = engine.loadGame(using(engine.loadGame(save, opening), snapshotOf), opening);
    // A loaded game would say that it is resumed.
    if (seq === 0)
      session.startEvents = isSilent ? [] : using(session.derive(), (fresh) => fresh.startEvents);
    this.#seq = seq;
    this.seat(session, (fact) => this.#propose(fact));
  }

  /** @param {import('../../wasm-bridge/types.js').Fact} fact */
  #propose(fact) {
    if (this.pending) return this.app.text('online.pending');
    const numbered = { ...fact, seq: this.#seq + 1 };
    this.sendSoon((this.pending = numbered));
    return null;
  }

  /**
   * @param {import('../../wasm-bridge/types.js').Fact} lost
   * @param {Fact} winner
   * @param {import('../../wasm-bridge/types.js').Reply} reply To the winner.
   */
  #afterLostPlace(lost, winner, reply) {
    const isHarmless = REQUESTS.includes(winner.type) || winner.accept === false;
    const isTurn = Boolean(lost.move) || lost.type === 'timeUp';
    const goesAgain = !reply.view.end && (lost.type === 'resign' || (isTurn && isHarmless));
    if (goesAgain) this.#propose(lost);
    this.game?.report(reply);
    if (!goesAgain && !reply.view.end && lost.type !== 'timeUp')
      this.app.stack.refuse(this.app.text('online.overtaken'));
  }
}

/** @type {(one: Omit<Fact, 'seq'>, other: Fact) => boolean} */
const isSame = (one, other) =>
  one.type === other.type && one.by === other.by && one.move === other.move;

/** @param {Game} game */
const snapshotOf = (game) => game.snapshot();
