import { opposite } from './match.js';

/** @import { Command, Reply, Speech } from '../../wasm-bridge/types.js' */

/** A second game from the position on the board, where one person moves both sides and nothing counts. */
export class Scratch {
  #person;

  /**
   * @param {import('./match.js').Match | import('./replay.js').Replay} source
   * @param {Speech} speech
   */
  constructor({ engine, view, person }, speech) {
    const { aids, showCoordinates } = view.options;
    const options = { fen: view.fen, autoDraw: false, aids, showCoordinates };
    this.game = engine.newGame({ ...options, ...speech, listener: 'both' });
    this.view = this.game.view();
    this.#person = person;
  }

  get actor() {
    return this.view.turn;
  }

  /** Against the bot a player tries a move to learn what it does to their own side. */
  get asker() {
    return this.#person ?? this.view.turn;
  }

  /**
   * @param {Command} command
   * @returns {Reply}
   */
  act(command) {
    const by = command.type === 'ask' ? this.asker : this.actor;
    let reply = this.game.send({ by, ...command });
    // There is nobody to ask, so an undo is granted at once.
    if (reply.view.request)
      reply = this.game.send({ type: 'answer', accept: true, by: opposite(by) });
    this.view = reply.view;
    return reply;
  }

  close() {
    this.game.close();
  }
}
