import { needsMarker } from './mode.js';
import { Replay, STEPS } from './replay.js';

/** @import { Outcome, Picture } from './types.js' */

/** A replay of the game being played, which goes on meanwhile. */
export class LookBack extends Replay {
  #live;
  isOfGame = true;
  showsPast = true;
  messages = {
    refused: 'replay.refusedLive',
    back: 'scratch.leftForReplay',
    reminder: 'replay.lookingBack',
  };

  /**
   * @param {import('./stack.js').ModeStack} stack
   * @param {import('./live-game.js').LiveGame} live
   */
  constructor(stack, live) {
    super(stack, live.game, live.study);
    this.#live = live;
    this.person = live.person;
    this.actions.cancel = () => stack.leave();
    this.cursor.goTo(Infinity);
    this.settle();
  }

  get study() {
    return this.#live.study;
  }

  /**
   * Goes on the board, that far back.
   * @param {number} plies
   */
  begin(plies) {
    this.stack.cover(this);
    return this.step(plies, 'replay.lookingBack');
  }

  /** @returns {Picture} */
  describe() {
    // The players' bars stay with the real game, whose timer goes on.
    const { seats } = this.#live.describe();
    /** @type {Picture['buttons']} */
    const buttons = ['firstMove', 'playOn', ...STEPS, ['leaveReplay', 'scratch.back']];
    return { ...super.describe('live'), seats, buttons };
  }

  /**
   * @protected
   * @param {number} plies
   * @param {string} [lead]
   * @returns {Outcome}
   */
  step(plies, lead) {
    const { place } = this.cursor;
    place.line = this.study.line;
    const isBack = place.played + plies >= place.line.steps.length;
    return isBack ? this.stack.leave() : super.step(plies, lead);
  }

  /**
   * @protected
   * @param {Omit<import('../../wasm-bridge/types.js').Reply, 'view'>} reply
   */
  report(reply) {
    const text = reply.events.some(needsMarker) ? this.stack.text('replay.marker') : '';
    return super.report(reply, { text });
  }
}
