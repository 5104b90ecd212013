import { BoardNavigator } from './board-navigator.js';

/**
 * @import { Handler, Outcome } from '../modes/types.js'
 * @import { Action, Details } from './actions.js'
 */

/** Takes each action, by key, by button or in words, to the page or to the mode on the board. */
export class Controller {
  #app;
  #navigator;
  /** @type {Record<string, Handler>} The page's own actions, which are the same in every mode. */
  #handlers;

  /** @param {import('../app.js').App} app */
  constructor(app) {
    const { narrator, dialogs, screen, openers } = app;
    const navigator = new BoardNavigator(app);
    this.#app = app;
    this.#navigator = navigator;
    this.#handlers = {
      ...openers,
      goToSquare: (details) => navigator.goTo(navigator.squareOf(details)),
      goToRank: (details) => navigator.goToRank(details),
      goToFile: (details) => navigator.goToFile(details),
      findMine: (details) => navigator.find('findMine', details),
      findTheirs: (details) => navigator.find('findTheirs', details),
      whereAre: (details) => navigator.list(details),
      nextTarget: () => navigator.nextTarget(),
      diagram: () => dialogs.leaveFor(() => screen.diagram.focus()),
      typeMove: () => dialogs.leaveFor(() => screen.box.focus()),
      select: (details) => this.clickSquare(navigator.squareOf(details)),
      previousMessage: () => narrator.recall('previous'),
      nextMessage: () => narrator.recall('next'),
      oldestMessage: () => narrator.recall('oldest'),
      newestMessage: () => narrator.recall('newest'),
    };
  }

  /** @param {string} id */
  takes(id) {
    return id in this.#handlers;
  }

  /**
   * Whether an action is worth a button, or a place in the command list.
   * @param {string} id
   * @param {string[]} offered The scene's.
   */
  offers(id, offered) {
    return !this.#app.stack.game?.forbids(id) && (this.takes(id) || offered.includes(id));
  }

  /**
   * @param {Action} action
   * @param {Details} [details]
   * @returns {Outcome}
   */
  perform(action, details = {}) {
    const { id, direction, takes } = action;
    const { stack, text, parts, dialogs } = this.#app;
    /** @param {boolean} isDialogOpen The key was then meant for that. */
    const later = (isDialogOpen) =>
      isDialogOpen ? id === 'cancel' && dialogs.close() : this.perform(action, details);
    if (parts.holdsBack(later)) return null;
    if (stack.game?.forbids(id)) return stack.refuse(text('online.lacking'));
    stack.notice(id);
    if (direction) return this.#navigator.step(direction);
    if (this.takes(id)) return this.#handlers[id](details);
    return stack.perform(id, { ...details, square: takes && this.#navigator.squareOf(details) });
  }

  /**
   * @param {string} square
   * @returns {Outcome}
   */
  clickSquare(square) {
    const { stack, screen, parts } = this.#app;
    if (parts.holdsBack((isDialogOpen) => isDialogOpen || this.clickSquare(square))) return null;
    const { view, actor } = stack.top;
    screen.board.setCurrent(square);
    // A player who stepped here through a piece's moves means that piece, if it is theirs to move.
    const origin = this.#navigator.originOf(square);
    const isMove = origin && view.pieces[actor][origin] && !view.promotion;
    return stack.perform(isMove ? 'move' : 'select', { square, text: origin + square });
  }
}
