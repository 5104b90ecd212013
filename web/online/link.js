import english from '../locales/online.en.json' with { type: 'json' };
import { RemoteMatch } from './remote-match.js';

/**
 * @import { Color, Command } from '../../wasm-bridge/types.js'
 * @import { Fact, Snapshot } from './facts.js'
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
 * @property {(command: Command) => string | null | undefined} [screen] As in `Line`.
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
  /** @type {RemoteMatch | null} */
  #match = null;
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
    const match = this.#match;
    if (!match || this.#isClosed || !Number.isInteger(fact?.seq)) return false;
    if (fact.seq > this.#seq + 1) this.#transport.onGap?.();
    const reply = fact.seq === this.#seq + 1 && match.apply(fact);
    if (!reply) return false;
    this.#seq = fact.seq;
    const pending = this.#pending;
    this.#pending = null;
    match.listeners.onReply(reply);
    if (pending && !isSame(pending, fact)) this.#afterLostPlace(pending, fact);
    return true;
  }

  /** @returns {Snapshot} */
  snapshot() {
    if (!this.#match || this.#isClosed) throw new Error('This link has no game.');
    return { seq: this.#seq, save: JSON.stringify(sharedPart(this.#match.save())) };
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
    const save = sharedPart(snapshot.save);
    const isCurrent = this.#match && seq === this.#seq && isSameGame(save, this.#match.save());
    if (!isCurrent) return this.#seat(seq, save);
    this.#match?.setTimeLeft(save.timeLeft);
    this.#app.table.redraw(false);
    if (this.#pending) this.#transport.send(this.#pending);
  }

  /** Gives up on the fact that is on its way, which the other end has refused. */
  withdraw() {
    this.#pending = null;
  }

  /** The board keeps the game to look at, and sends nothing more. */
  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#transport.onClose?.();
  }

  /**
   * @param {number} seq
   * @param {object} save
   */
  #seat(seq, save) {
    const { lobby, table, preferences, screen, text, archive } = this.#app;
    const { seat, keepsTime = true } = this.#transport;
    /** @type {import('./remote-match.js').Line} */
    const line = {
      seat,
      keepsTime,
      isWaiting: this.#manners.isWaiting?.() ?? false,
      propose: (fact) => this.#propose(fact),
      screen: (command) => this.#screen(command),
    };
    const old = this.#match;
    const isFirst = !old || table.match !== old;
    /** @param {import('../../wasm-bridge/engine.js').Engine} engine */
    const put = (engine) => {
      const speech = { ...preferences.speech, locale: text.locale, listener: seat };
      const game = engine.loadGame(JSON.stringify(save), speech);
      if (seq === 0) game.startEvents = line.isWaiting ? [] : opening(engine, game, speech);
      this.#seq = seq;
      this.#pending = null;
      /** @param {import('../game/match.js').Listeners} listeners */
      const make = (listeners) => {
        const match = new RemoteMatch(engine, game, preferences, listeners, line);
        // It may have ended while this board was away.
        match.isKept =
          match.view.end !== null && !archive.list().some((past) => isSameGame(save, past.save));
        match.signal.addEventListener('abort', () => queueMicrotask(() => this.#release(match)));
        return (this.#match = match);
      };
      table.seat(make, undefined, isFirst ? undefined : screen.board.flipped);
      return null;
    };
    const refusal = isFirst ? lobby.enter(put) : put(old.engine);
    if (refusal) throw new Error(refusal);
  }

  /** @param {RemoteMatch} match */
  #release(match) {
    if (match === this.#match) this.close();
  }

  /** @param {Command} command */
  #screen(command) {
    const { text } = this.#app;
    if (this.#isClosed) return text('online.closed');
    if (this.#transport.seat === 'spectator') return text('online.watching');
    return this.#manners.screen?.(command);
  }

  /** @param {Omit<Fact, 'seq'>} fact */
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
    if (this.#match?.view.end) return;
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
  const { engine } = app.lobby;
  if (!engine) throw new Error(app.text('engineFailed'));
  if ('seq' in from || 'save' in from) link.restore(/** @type {Snapshot} */ (from));
  else {
    // Each board makes the game by itself, so nothing in it may be left to chance.
    const game = engine.newGame({ seed: 0, importConsent: true, ...from, now: 0 });
    const save = game.save();
    game.close();
    link.restore({ seq: 0, save });
  }
  return link;
}

/** @type {(one: Fact, other: Fact) => boolean} */
const isSame = (one, other) =>
  one.type === other.type && one.by === other.by && one.move === other.move;

/**
 * A save without what belongs to one board.
 * @param {string} text
 */
function sharedPart(text) {
  const save = { ...JSON.parse(text), selected: null, promotion: null };
  // With no time left at all, the board would make the move that it must wait to be told.
  if (save.options?.turnSeconds && !save.end) save.timeLeft = Math.max(save.timeLeft, 1);
  return save;
}

/**
 * @param {any} save
 * @param {string | null} text Another, which may be damaged.
 */
function isSameGame(save, text) {
  const parts = ['white', 'black', 'options', 'fen', 'request', 'end'];
  try {
    const other = JSON.parse(text ?? '');
    return parts.every((part) => JSON.stringify(save[part]) === JSON.stringify(other[part]));
  } catch {
    return false;
  }
}

/**
 * What is said at the start of this game, where a loaded one would say that it is resumed.
 * @param {import('../../wasm-bridge/engine.js').Engine} engine
 * @param {import('../../wasm-bridge/engine.js').Game} game
 * @param {import('../../wasm-bridge/types.js').Speech} speech
 */
function opening(engine, game, speech) {
  const { white, black, options, startFen: fen, moves: startMoves } = JSON.parse(game.save());
  const setup = { white: white.name, black: black.name, fen, startMoves };
  const fresh = engine.newGame({ ...options, ...setup, ...speech });
  fresh.close();
  return fresh.startEvents;
}
