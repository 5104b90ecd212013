import { using } from '../modes/study.js';
import { Link } from './link.js';

/** @import { Color, Command, Fact, GameOptions, View } from '../../wasm-bridge/types.js' */

/**
 * Where the board stands after a host's word. `change` is null if the position is as it was.
 * @typedef {Pick<View, 'turn' | 'request' | 'end'> & { change: string | null }} Standing
 */

const CHANGES = ['move', 'undone', 'imported'];

/** The host has the rules and the timer. What the player does is a wish, until it shows there. */
export class HostedLink extends Link {
  /** @param {GameOptions & { timeLeft?: number }} options */
  begin({ timeLeft, ...options }) {
    const { engine, opening } = this;
    let session = engine.newGame({ ...options, ...opening });
    const { fen } = session.view();
    session.send({ type: 'follow', fen, timeLeft });
    // One that is under way is not a new game.
    if (fen !== using(engine.newGame(), (fresh) => fresh.view().fen))
      session = using(session, (game) => engine.loadGame(game.save(), opening));
    this.seat(session, (fact) => {
      // A host may never answer an offer, but it always takes or refuses a move.
      if (fact.move) this.pending = fact;
      this.sendSoon(fact);
      return null;
    });
  }

  /**
   * Goes to the host's position. Throws the engine's refusal of an invalid one.
   * @param {string} fen
   * @param {{ timeLeft?: number, timedOut?: boolean }} [time]
   */
  follow(fen, { timeLeft, timedOut } = {}) {
    return this.#obey({ type: 'follow', fen, timeLeft, timedOut, keepMoves: true });
  }

  /** @param {number} timeLeft Milliseconds of the turn. */
  setTimeLeft(timeLeft) {
    return this.follow(this.#game.view.fen, { timeLeft });
  }

  /** @param {{ winner?: Color | null, reason?: Command['reason'] }} [ending] A draw by default. */
  end({ winner, reason } = {}) {
    return this.#obey({ type: 'declare', winner, reason });
  }

  /** Drops the request that waits for an answer, if there is one. */
  withdrawRequest() {
    return this.#obey({ type: 'withdraw' });
  }

  /**
   * Tells of something that has happened at the host, such as an offer or its answer.
   * @param {Fact} fact
   * @returns {boolean} Whether the rules allow it.
   */
  receive(fact) {
    const before = this.#game.view;
    const reply = !this.isClosed && this.#game.apply(fact);
    if (reply) this.#report(reply, before);
    return Boolean(reply);
  }

  get #game() {
    return /** @type {import('./remote-game.js').RemoteGame} */ (this.game);
  }

  /**
   * @param {Command} command
   * @returns {Standing}
   */
  #obey(command) {
    const game = this.#game;
    const before = game.view;
    const reply = this.isClosed ? null : game.obey(command);
    const { code, text, data } = reply?.error ?? {};
    if (code === 'bad_fen' || code === 'bad_command')
      throw Object.assign(new Error(text), { code, data });
    if (reply?.ok) this.#report(reply, before);
    const change = reply?.events.find(({ type }) => CHANGES.includes(type))?.type ?? null;
    const { turn, request, end } = game.view;
    return { change, turn, request, end };
  }

  /**
   * @param {import('../../wasm-bridge/types.js').Reply} reply
   * @param {View} before
   */
  #report(reply, before) {
    const { pending } = this;
    const { fen, moves, end } = reply.view;
    if (fen !== before.fen || end) this.pending = null;
    this.#game.report(reply);
    if (pending && fen !== before.fen && moves[before.moves.length] !== pending.move && !end)
      this.app.stack.refuse(this.app.text('online.overtaken'));
  }
}
