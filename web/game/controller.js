import { confirm } from '../dialogs/confirm.js';
import { showHelp } from '../dialogs/help.js';
import { Explorer } from './explorer.js';
import { opposite } from './match.js';

/**
 * @import { Action, Details } from '../input/actions.js'
 * @typedef {string | null | void} Outcome A string is a refusal, which has already been said.
 */

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('../dialogs/dialogs.js').Dialogs} dialogs
 * @property {import('../support/preferences.js').Preferences} preferences
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {import('./table.js').Table} table
 * @property {import('./stepper.js').Stepper} stepper
 * @property {import('./shelf.js').Shelf} shelf
 * @property {(id: string) => void} onCoach
 * @property {() => void} onImport
 * @property {() => void} onExport
 * @property {() => void} onPastGames
 * @property {() => void} onNewGame
 * @property {() => void} onSettings
 * @property {() => void} onTypeMove
 */

/** Carries out each action, whether it came by key, by button or in words. */
export class Controller {
  #parts;
  #explorer;

  /**
   * The actions that are more than a fixed command or a step on the board.
   * @type {Record<string, (details: Details) => Outcome>}
   */
  #handlers = {
    goToSquare: (details) => this.#explorer.goTo(this.#explorer.squareOf(details)),
    goToRank: (details) => this.#explorer.goToRank(details),
    goToFile: (details) => this.#explorer.goToFile(details),
    findMine: (details) => this.#explorer.find('findMine', details),
    findTheirs: (details) => this.#explorer.find('findTheirs', details),
    nextTarget: () => this.#explorer.nextTarget(),
    diagram: () => this.#parts.dialogs.leaveFor(() => this.#parts.screen.diagram.focus()),
    select: (details) => this.clickSquare(this.#explorer.squareOf(details)),
    myPieces: () => this.#listPieces(this.#parts.table.shown.asker),
    theirPieces: () => this.#listPieces(opposite(this.#parts.table.shown.asker)),
    cancel: ({ key }) => this.#cancel(key),
    scratch: () => this.#parts.table.toggleScratch(),
    typeMove: () => this.#parts.onTypeMove(),
    importFen: () => {
      const { table, onImport } = this.#parts;
      return table.onScratch ? table.refuseAway() : onImport();
    },
    export: () => this.#parts.onExport(),
    pastGames: () => this.#parts.onPastGames(),
    stepBack: () => this.#parts.stepper.step(-1),
    stepForward: () => this.#parts.stepper.step(1),
    firstMove: () => this.#parts.stepper.step(-Infinity),
    finalMove: () => this.#parts.stepper.step(Infinity),
    comment: () => this.#parts.stepper.comment(),
    enterVariation: () => this.#parts.stepper.enterVariation(),
    leaveVariation: () => this.#parts.stepper.leaveVariation(),
    playOn: () => this.#parts.shelf.playOn(),
    leaveReplay: () => this.#parts.shelf.leaveReplay(),
    resign: () => this.#resign(),
    flip: () => this.#parts.table.flip(),
    help: () => showHelp(this.#parts.dialogs, this.#parts.text),
    settings: () => this.#parts.onSettings(),
    newGame: () => this.#parts.onNewGame(),
    previousMessage: () => this.#parts.narrator.recall('previous'),
    nextMessage: () => this.#parts.narrator.recall('next'),
    oldestMessage: () => this.#parts.narrator.recall('oldest'),
    newestMessage: () => this.#parts.narrator.recall('newest'),
  };

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#explorer = new Explorer(parts);
  }

  /**
   * @param {Action} action
   * @param {Details} [details]
   * @returns {Outcome}
   */
  perform(action, details = {}) {
    const { replay, onScratch } = this.#parts.table;
    const guide = onScratch ? undefined : replay?.guide;
    const outcome = guide?.takes(action.id) ? null : this.#carryOut(action, details);
    guide?.notice(action.id, details);
    return outcome;
  }

  /**
   * @param {Action} action
   * @param {Details} details
   * @returns {Outcome}
   */
  #carryOut({ id, group, command, direction, takes }, details) {
    if (group === 'coach') return this.#parts.onCoach(id);
    if (direction) return this.#explorer.step(direction);
    if (!command) return this.#handlers[id](details);
    const square = takes && this.#explorer.squareOf(details);
    return this.#parts.table.act({ ...command, square });
  }

  /** @param {string} square */
  clickSquare(square) {
    const { table, screen } = this.#parts;
    const { view, actor } = table.shown;
    screen.board.setCurrent(square);
    // A player who stepped here through a piece's moves means that piece, if it is theirs to move.
    const origin = this.#explorer.originOf(square);
    const isMove = origin && view.pieces[actor][origin] && !view.promotion;
    return table.act(isMove ? { type: 'move', text: origin + square } : { type: 'square', square });
  }

  /**
   * The question to ask before resigning, and what a yes does. Null if there is nothing to resign.
   * @returns {{ title: string, onYes: () => Outcome } | null}
   */
  resignation() {
    const { table, text } = this.#parts;
    if (table.isAway || table.match.view.end) return null;
    const { actor, person, view, isRemote } = table.match;
    if (isRemote && !person) return null;
    return {
      title: text(person ? 'resign.you' : 'resign.named', { name: view.seats[actor].name }),
      // Fixed now: on a shared keyboard the timer may pass the turn while the question is open.
      onYes: () => table.act({ type: 'resign', by: actor }),
    };
  }

  /** @param {import('../../wasm-bridge/types.js').Color} color */
  #listPieces(color) {
    return this.#parts.table.act({ type: 'ask', what: 'pieces', color });
  }

  /** @param {string} [key] */
  #cancel(key) {
    const { table } = this.#parts;
    const { selected, promotion } = table.shown.view;
    if (table.shown === table.replay) {
      // Escape is pressed too freely to close a game that took a search of a file to find.
      if (table.replay.isLive) return table.leaveReplay();
      if (table.replay.inVariation) return this.#parts.stepper.leaveVariation();
    }
    const leaves = key === 'Escape' && table.onScratch && !selected && !promotion;
    return leaves ? table.toggleScratch() : table.act({ type: 'cancel' });
  }

  /** @returns {Outcome} */
  #resign() {
    const { dialogs, text, table } = this.#parts;
    const question = this.resignation();
    if (!question) return table.act({ type: 'resign' });
    return confirm(dialogs, text, { ...question, yes: text('resign.yes') });
  }
}
