import { askForText } from '../dialogs/ask-for-text.js';
import { actionsIn } from './actions.js';
import { exampleCommand, readCommand } from './commands.js';

/**
 * @import { Outcome, Question } from '../modes/types.js'
 * @import { Action } from './actions.js'
 */

/** Gives meaning to what is typed or dictated, in the move dialog or in the box that stays open. */
export class Typing {
  #app;
  /** @type {Question & { until: AbortSignal } | null} */
  #question = null;

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    const box = app.screen.box.element;
    // A yes that is typed much later, perhaps to a draw offer, must not resign the game.
    app.screen.element.addEventListener('focusin', ({ target }) => {
      if (!box.contains(/** @type {Node} */ (target))) this.#question = null;
    });
  }

  open() {
    const { dialogs, preferences, screen, stack } = this.#app;
    if (preferences.get('keepBox')) {
      screen.box.focus();
      return;
    }
    /** @param {string} typed */
    const submit = (typed) => {
      const before = stack.top.view.promotion;
      const refusal = this.submit(typed);
      // The promotion keys work on the board, which is not where a button would send the focus.
      if (!before && stack.top.view.promotion) dialogs.close(() => screen.board.focus());
      return refusal;
    };
    askForText(this.#app, 'move', submit, (typed) => this.#keepOpen(typed));
  }

  /**
   * @param {string} typed
   * @returns {string | null} The refusal, which has been said.
   */
  submit(typed) {
    const { text, narrator, stack } = this.#app;
    const command = readCommand(text.commands, typed, text.engineCatalogue?.spelling);
    const question = this.#question?.until.aborted ? null : this.#question;
    this.#question = null;
    if (question && command?.action.id === 'accept') return question.onYes() ?? null;
    if (question) narrator.say({ text: text('resign.withdrawn') });
    if (question && command?.action.id === 'decline') return null;
    // The keys that a request names work here too.
    const key = typed.trim().toUpperCase();
    const answer = actionsIn('request').find(({ keys }) => keys.includes(key));
    if (answer && !question && stack.game?.waiting && !stack.top.view.promotion)
      return stack.perform(answer.id) ?? null;
    if (!command) return stack.perform('move', { text: typed }) ?? null;
    return this.#perform(command.action, command.rest) ?? null;
  }

  /**
   * @param {Action} action
   * @param {string} rest
   * @returns {Outcome}
   */
  #perform(action, rest) {
    const { text, narrator, controller, screen } = this.#app;
    if (action.id === 'typeMove') return this.#keepOpen('');
    // In the open box the answer is typed too, so that dictation is never left for a button.
    /** @type {import('./actions.js').Details['ask']} */
    const ask = (question, until) => {
      this.#question = { ...question, until };
      narrator.say({ text: text('resign.typed', { question: question.title }) });
    };
    if (!rest || !action.takes)
      return controller.perform(action, screen.box.hasFocus ? { ask } : {});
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
      return this.#app.stack.top.game.readWords(words);
    } catch {
      // Past the engine's limit on length, and so no name of anything.
      return null;
    }
  }

  /** @param {string} typed */
  #keepOpen(typed) {
    const { dialogs, preferences, screen } = this.#app;
    preferences.set('keepBox', true);
    dialogs.leaveFor(() => screen.box.focus(typed));
  }
}
