import { askForText } from '../dialogs/ask-for-text.js';
import { exampleCommand, readCommand } from '../input/commands.js';

/**
 * @import { Action } from '../input/actions.js'
 * @import { Outcome } from './controller.js'
 */

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('../dialogs/dialogs.js').Dialogs} dialogs
 * @property {import('../support/preferences.js').Preferences} preferences
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {import('./table.js').Table} table
 * @property {import('./controller.js').Controller} controller
 */

/** Gives meaning to what is typed or dictated, in the move dialog or in the box that stays open. */
export class Typing {
  #parts;
  /** @type {{ onYes: () => Outcome } | null} */
  #question = null;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const box = parts.screen.box.element;
    // A yes that is typed much later, perhaps to a draw offer, must not resign the game.
    parts.screen.element.addEventListener('focusin', ({ target }) => {
      if (!box.contains(/** @type {Node} */ (target))) this.#question = null;
    });
  }

  open() {
    const { dialogs, text, preferences, screen, table } = this.#parts;
    if (preferences.get('keepBox')) {
      screen.box.focus();
      return;
    }
    /** @param {string} typed */
    const submit = (typed) => {
      const before = table.shown.view.promotion;
      const refusal = this.submit(typed);
      // The promotion keys work on the board, which is not where a button would send the focus.
      if (!before && table.shown.view.promotion) dialogs.close(() => screen.board.focus());
      return refusal;
    };
    askForText(dialogs, text, 'move', submit, (typed) => this.#keepOpen(typed));
  }

  /**
   * @param {string} typed
   * @returns {string | null} The refusal, which has been said.
   */
  submit(typed) {
    const { text, narrator, table } = this.#parts;
    const command = readCommand(text.commands, typed, text.engineCatalogue?.spelling);
    const question = this.#question;
    this.#question = null;
    if (question && command?.action.id === 'accept') return question.onYes() ?? null;
    if (question) narrator.say({ text: text('resign.withdrawn') });
    if (question && command?.action.id === 'decline') return null;
    if (!command) return table.act({ type: 'move', text: typed });
    return this.#perform(command.action, command.rest) ?? null;
  }

  /**
   * @param {Action} action
   * @param {string} rest
   * @returns {Outcome}
   */
  #perform(action, rest) {
    const { text, narrator, controller, screen } = this.#parts;
    if (action.id === 'typeMove') return this.#keepOpen('');
    // In the open box the answer is typed too, so that dictation is never left for a button.
    const question = action.id === 'resign' && screen.box.hasFocus && controller.resignation();
    if (question) {
      this.#question = question;
      return narrator.say({ text: text('resign.typed', { question: question.title }) });
    }
    if (!rest || !action.takes) return controller.perform(action);
    // The engine reads a lone B as the file.
    const isBishop = action.takes === 'piece' && rest === 'b';
    const value = isBishop ? 'bishop' : this.#read(rest)?.[action.takes];
    if (value) return controller.perform(action, { [action.takes]: value });
    const example = exampleCommand(text, action);
    return narrator.refuse(text(`command.needs.${action.takes}`, { example }));
  }

  /** @param {string} words */
  #read(words) {
    try {
      return this.#parts.table.shown.game.readWords(words);
    } catch {
      // Past the engine's limit on length, and so no name of anything.
      return null;
    }
  }

  /** @param {string} typed */
  #keepOpen(typed) {
    const { dialogs, preferences, screen } = this.#parts;
    preferences.set('keepBox', true);
    dialogs.leaveFor(() => screen.box.focus(typed));
  }
}
