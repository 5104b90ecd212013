import { MOVING, Mode, isMove, needsMarker, opposite } from './mode.js';

/**
 * @import { Command, Reply } from '../../wasm-bridge/types.js'
 * @import { Picture } from './types.js'
 */

/** A copy of the position on the board, where one person moves both sides and nothing counts. */
export class Scratch extends Mode {
  messages = { refused: 'scratch.refused', back: '', reminder: 'scratch.reminder' };

  /**
   * @param {import('./stack.js').ModeStack} stack
   * @param {Mode} parent
   */
  constructor(stack, parent) {
    super(stack, parent.side);
    this.parent = parent;
    this.isOfGame = parent.isOfGame;
    const aids = parent.view.options.aids && stack.allows('aids', this);
    this.derive(parent.game, {
      fen: parent.view.fen,
      white: '',
      black: '',
      listener: 'both',
      aids,
    });
    this.take([...MOVING, 'requestUndo']);
    delete this.actions.review;
    this.actions.scratch = () => stack.pop();
    // Only Escape leaves, since Backspace is pressed to take something back.
    this.actions.cancel = ({ key }) =>
      key === 'Escape' && !this.view.selected ? stack.pop() : this.send({ type: 'cancel' });
    if (parent.actions.leaveReplay) this.actions.leaveReplay = () => stack.leave();
  }

  /** Against the bot a player tries a move to learn what it does to their own side. */
  get asker() {
    return this.parent.person ?? this.view.turn;
  }

  /** It starts from a bare position, and the moves before that are its parent's. */
  get views() {
    return [this.parent.view, this.view];
  }

  get marker() {
    return this.isOfGame ? this.stack.text('scratch.marker') : '';
  }

  get study() {
    return this.parent.study;
  }

  /**
   * Any position can be reached here, and an opponent online cannot see it done.
   * @param {import('./live-game.js').LiveGame} game
   */
  isApartFrom(game) {
    return this.parent.isApartFrom(game) && !game.isAtLiveTable;
  }

  refusalOf() {
    return this.messages.refused;
  }

  /** @returns {Picture} */
  describe() {
    const { seats, card } = this.parent.describe();
    const back = this.parent === this.stack.game ? 'scratch.back' : 'scratch.leave';
    const text = this.stack.text('scratch.banner', {
      summary: this.peek({ what: 'summary' }).text,
    });
    const banner = { kind: 'scratch-banner', text };
    /** @type {Picture['buttons']} */
    const buttons = ['flip', 'threats', 'requestUndo', ['scratch', back]];
    return { ...super.describe(), look: 'scratch', seats, card, banner, buttons };
  }

  /**
   * @protected
   * @param {Command} command
   */
  exchange(command) {
    const reply = super.exchange(command);
    const { request } = reply.view;
    // There is nobody to ask, so an undo is granted at once.
    if (!request) return reply;
    return super.exchange({ type: 'answer', accept: true, by: opposite(request.by) });
  }

  /**
   * @protected
   * @param {Omit<Reply, 'view'>} reply
   */
  report(reply) {
    return super.report(reply, {
      text: reply.events.some(needsMarker) ? this.marker : '',
      sound: reply.events.some(isMove) ? 'scratchMove' : undefined,
    });
  }
}
