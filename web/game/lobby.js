import { confirm } from '../dialogs/confirm.js';
import { gameOptions, readParameters } from './settings.js';

/** @import { Settings } from './settings.js' */

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {Promise<import('../../wasm-bridge/engine.js').Engine | null>} engine Null if it failed.
 * @property {import('./table.js').Table} table
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('../dialogs/dialogs.js').Dialogs} dialogs
 * @property {import('../screens/setup-screen.js').SetupScreen} setup
 * @property {import('../screens/play-screen.js').PlayScreen} play
 * @property {AbortSignal} signal
 */

/** The way into a game, from the form or from parameters, and back to the form. */
export class Lobby {
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** The game goes on behind the form until another one really starts. */
  showForm() {
    const { setup, play, table, dialogs, narrator, text } = this.#parts;
    setup.offerWayBack(table.hasGame);
    setup.element.hidden = false;
    dialogs.leaveFor(() => setup.focus());
    play.element.hidden = true;
    // Orca can miss a change of focus when the button that had it vanishes at the same time.
    narrator.say({ text: text('setup.opened') });
  }

  showGame() {
    const { setup, play } = this.#parts;
    play.show();
    setup.element.hidden = true;
    setup.showProblem('');
  }

  /** @param {Settings} settings */
  requestGame(settings) {
    const { table, dialogs, text } = this.#parts;
    const start = () => this.#start(settings);
    if (!table.inProgress) start();
    else confirm(dialogs, text, { title: text('abandon'), yes: text('abandon.yes'), onYes: start });
  }

  /** @param {Record<string, string>} parameters */
  async followParameters(parameters) {
    const { setup, text } = this.#parts;
    const { settings, faulty } = readParameters(parameters);
    setup.fill(settings);
    if (faulty.length > 0) this.#refuse(faulty.map((name) => text(`parameter.${name}`)).join(' '));
    else if (parameters.opponent) await this.#start(settings);
  }

  /** @param {Settings} settings */
  async #start(settings) {
    const { table, dialogs, play, setup, signal, text } = this.#parts;
    const engine = await this.#parts.engine;
    if (signal.aborted) return;
    const refusal = engine ? table.start(engine, gameOptions(settings)) : text('engineFailed');
    if (refusal) {
      this.#refuse(refusal);
      return;
    }
    dialogs.close();
    // The king's pawn: the middle of one's own side, and the likeliest first move.
    play.board.setCurrent(play.board.flipped ? 'e7' : 'e2');
    this.showGame();
    // A position is for one game; the other choices are likely to be wanted again.
    setup.fill({ ...settings, fen: '' });
  }

  /** @param {string} reason */
  #refuse(reason) {
    const { narrator, setup, text } = this.#parts;
    const problem = text('setup.refused', { reason });
    setup.showProblem(problem);
    if (setup.element.hidden) this.showForm();
    narrator.refuse(problem);
  }
}
