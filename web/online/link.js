import english from '../locales/online.en.json' with { type: 'json' };
import { MOVING } from '../modes/mode.js';
import { using } from '../modes/study.js';
import { RemoteGame } from './remote-game.js';

/**
 * @import { Game } from '../../wasm-bridge/engine.js'
 * @import { Color, Command } from '../../wasm-bridge/types.js'
 * @import { Fact, Snapshot } from './messages.js'
 */

/**
 * How a game is carried. Every board, the sender's too, must receive the facts in one order.
 * @typedef {object} Transport
 * @property {Color | 'spectator'} seat
 * @property {(fact: Fact) => void} send
 * @property {() => void} [onGap] A fact was missed, so a snapshot is needed.
 * @property {() => void} [onClose] The board has gone on to another game, or left the page.
 * @property {boolean} [keepsTime] False if a server sends the `timeUp` facts.
 */

/**
 * @typedef {object} Manners What an online table adds.
 * @property {(command: Command) => string | null | undefined} [screen] As in `Tie`.
 * @property {() => string | null} [offer] As in `Tie`.
 * @property {() => boolean} [isWaiting] True while the game has not begun.
 */

const SEATS = ['white', 'black', 'spectator'];
/** These leave the position as it is, so a move that lost its place to one can simply go again. */
const REQUESTS = ['offerDraw', 'requestUndo', 'importFen', 'requestHints'];

/** @param {import('../app.js').App} app Needs these before it has a link. */
export const loadTexts = (app) => app.text.extend(english, 'online');

/** One board's end of a game that is played at several. */
export class Link {
  #app;
  #transport;
  #manners;
  /** @type {RemoteGame | null} */
  #game = null;
  #seq = 0;
  /** @type {Fact | null} Sent, and not yet come back. */
  #pending = null;
  #isClosed = false;

  /**
   * @param {import('../app.js').App} app
   * @param {Transport} transport
   * @param {Manners} [manners]
   */
  constructor(app, transport, manners = {}) {
    if (!SEATS.includes(transport?.seat))
      throw new TypeError(`A transport's seat must be one of ${SEATS.join(', ')}.`);
    if (typeof transport.send !== 'function')
      throw new TypeError('A transport needs a function named send.');
    this.#app = app;
    this.#transport = transport;
    this.#manners = manners;
  }

  /**
   * Takes the next fact. One that is repeated, or that the rules refuse, changes nothing.
   * @param {Fact} fact
   * @returns {boolean} Whether it counted.
   */
  receive(fact) {
    const game = this.#game;
    if (!game || this.#isClosed || !Number.isInteger(fact?.seq)) return false;
    if (fact.seq > this.#seq + 1) this.#transport.onGap?.();
    const reply = fact.seq === this.#seq + 1 && game.apply(fact);
    if (!reply) return false;
    this.#seq = fact.seq;
    const pending = this.#pending;
    this.#pending = null;
    game.report(reply);
    if (pending && !isSame(pending, fact)) this.#afterLostPlace(pending, fact);
    return true;
  }

  /** @returns {Snapshot} */
  snapshot() {
    if (!this.#game || this.#isClosed) throw new Error('This link has no game.');
    return { seq: this.#seq, save: this.#game.game.snapshot({ now: performance.now() }) };
  }

  /**
   * Catches up. If nothing was missed, the board stays as it is and a lost fact goes again.
   * Throws if the snapshot is damaged, and the game is then as it was.
   * @param {Snapshot} snapshot
   */
  restore(snapshot) {
    if (this.#isClosed) return;
    const { seq } = snapshot ?? {};
    if (!Number.isInteger(seq) || seq < 0 || typeof snapshot.save !== 'string')
      throw new TypeError('A snapshot needs seq, a whole number, and save, a string.');
    const isCurrent = seq === this.#seq && this.#game?.sync(snapshot.save);
    if (!isCurrent) this.#seat(snapshot);
    else if (this.#pending) this.#transport.send(this.#pending);
  }

  /** Gives up on the fact that is on its way, which the other end has refused. */
  withdraw() {
    this.#pending = null;
  }

  /** The board keeps the game to look at, and sends nothing more. */
  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    if (this.#game?.signal.aborted === false) this.#app.stack.tell();
    this.#transport.onClose?.();
  }

  /** @param {Snapshot} snapshot */
  #seat({ seq, save }) {
    const { starter, stack, archive, text } = this.#app;
    const { seat, keepsTime = true } = this.#transport;
    /** @type {import('./remote-game.js').Tie} */
    const tie = {
      seat,
      keepsTime,
      isWaiting: this.#manners.isWaiting?.() ?? false,
      isClosed: () => this.#isClosed,
      isSending: () => Boolean(this.#pending?.move),
      propose: (fact) => this.#propose(fact),
      screen: (command) => this.#screen(command),
      offer: this.#manners.offer,
    };
    const { engine } = starter;
    if (!engine) throw new Error(text('engineFailed'));
    const opening = { ...stack.speech, listener: seat, keepsTime: false, now: performance.now() };
    // A host may pass a whole save, with somebody's piece in hand.
    const session = engine.loadGame(using(engine.loadGame(save, opening), snapshotOf), opening);
    // A loaded game would say that it is resumed.
    if (seq === 0)
      session.startEvents = tie.isWaiting
        ? []
        : using(session.derive(), (fresh) => fresh.startEvents);
    const game = new RemoteGame(stack, engine, session, tie);
    // It may have ended while this board was away.
    game.isKept = game.view.end !== null && !archive.list().some((past) => isSaveOf(session, past));
    game.signal.addEventListener('abort', () =>
      queueMicrotask(() => game === this.#game && this.close()),
    );
    const old = this.#game;
    this.#game = game;
    this.#seq = seq;
    this.#pending = null;
    if (old?.check.isHolding) stack.refuse(text('warning.stale'));
    if (old && stack.game === old) stack.start(game, old.side.flipped);
    else starter.enter(() => stack.start(game));
  }

  /** @param {Command} command */
  #screen(command) {
    const { text } = this.#app;
    if (this.#isClosed) return text('online.closed');
    if (this.#transport.seat === 'spectator') return text('online.watching');
    // A move that has gone cannot be cancelled, and must not seem to be.
    const isMoving = this.#pending?.move && MOVING.includes(command.type);
    return isMoving ? text('online.pending') : this.#manners.screen?.(command);
  }

  /** @param {import('../../wasm-bridge/types.js').Fact} fact */
  #propose(fact) {
    if (this.#isClosed) return null;
    if (this.#pending) return this.#app.text('online.pending');
    this.#pending = { ...fact, seq: this.#seq + 1 };
    const sent = this.#pending;
    // A host may hand it straight back, which must wait until the player's command is over.
    queueMicrotask(() => this.#transport.send(sent));
    return null;
  }

  /**
   * @param {Fact} lost
   * @param {Fact} winner
   */
  #afterLostPlace(lost, winner) {
    const { narrator, text } = this.#app;
    if (this.#game?.view.end) return;
    const isHarmless = REQUESTS.includes(winner.type) || winner.accept === false;
    const isTurn = lost.type === 'move' || lost.type === 'timeUp';
    if (lost.type === 'resign' || (isTurn && isHarmless)) this.#propose(lost);
    else if (lost.type !== 'timeUp') narrator.refuse(text('online.overtaken'));
  }
}

/**
 * @param {import('../app.js').App} app
 * @param {Transport} transport
 * @param {Snapshot | import('../../wasm-bridge/types.js').GameOptions} from
 */
export function connect(app, transport, from) {
  const link = new Link(app, transport);
  const { engine } = app.starter;
  if (!engine) throw new Error(app.text('engineFailed'));
  if ('seq' in from || 'save' in from) link.restore(/** @type {Snapshot} */ (from));
  else {
    // Each board makes the game by itself, so nothing in it may be left to chance.
    const game = engine.newGame({ seed: 0, importConsent: true, ...from, now: 0 });
    link.restore({ seq: 0, save: using(game, snapshotOf) });
  }
  return link;
}

/** @type {(one: Fact, other: Fact) => boolean} */
const isSame = (one, other) =>
  one.type === other.type && one.by === other.by && one.move === other.move;

/** @param {Game} game */
const snapshotOf = (game) => game.snapshot();

/**
 * @param {Game} game One that is over, and so has no time to take.
 * @param {{ save: string | null }} entry May be damaged.
 */
function isSaveOf(game, { save }) {
  try {
    return game.sync(save ?? '');
  } catch {
    return false;
  }
}
