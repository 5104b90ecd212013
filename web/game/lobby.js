import { confirm } from '../dialogs/confirm.js';
import { gameOptions, readParameters } from '../options.js';

/**
 * @import { Engine } from '../../wasm-bridge/engine.js'
 * @import { Settings } from '../options.js'
 */

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {Promise<Engine>} loading
 * @property {import('./table.js').Table} table
 * @property {import('../storage/archive.js').Archive} archive
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('../dialogs/dialogs.js').Dialogs} dialogs
 * @property {import('../screens/setup-screen.js').SetupScreen} setup
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {AbortSignal} signal
 * @property {() => boolean} hasAttention
 */

// A browser's IndexedDB can hang, and the backup is not worth a page that never starts.
const RECOVERY_MILLISECONDS = 2000;

/** The way into a game, from the form, from parameters or from a save, and back to the form. */
export class Lobby {
  #parts;
  /** @type {Engine | null} Null until `ready`, and after it if the engine did not load. */
  engine = null;
  /** @type {((settings: Settings) => Promise<string | null>) | undefined} Gives any refusal. */
  openTable;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.ready = parts.loading.then(
      (engine) => void (this.engine = engine),
      () => {},
    );
  }

  /** The game goes on behind the form until another one really starts. */
  showForm() {
    const { setup, screen, table, dialogs, narrator, text, hasAttention } = this.#parts;
    setup.offerWayBack(Boolean(table.shown));
    setup.element.hidden = false;
    dialogs.leaveFor(() => hasAttention() && setup.focus());
    screen.element.hidden = true;
    // Orca can miss a change of focus when the button that had it vanishes at the same time.
    narrator.say({ text: text('setup.opened') });
  }

  showGame() {
    const { setup, screen, dialogs, hasAttention } = this.#parts;
    dialogs.leaveFor(() => screen.show(hasAttention()));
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

  /**
   * @param {Record<string, string>} parameters
   * @param {Partial<Settings>} [players] Names, which an address does not give.
   */
  async followParameters(parameters, players) {
    const { setup, text, archive } = this.#parts;
    const { settings, faulty } = readParameters(parameters);
    Object.assign(settings, players);
    archive.recover();
    setup.fill(settings);
    if (faulty.length > 0) this.refuse(faulty.map((name) => text(`parameter.${name}`)).join(' '));
    else if (parameters.opponent) await this.#start(settings);
  }

  /** Goes back into the saved game, if there is one. */
  async resume() {
    const { archive, table, setup, signal } = this.#parts;
    // A screen reader should not start on a form that is about to go.
    setup.element.hidden = Boolean(archive.latest());
    const patience = new Promise((resolve) => {
      const timer = setTimeout(resolve, RECOVERY_MILLISECONDS);
      signal.addEventListener('abort', () => resolve(clearTimeout(timer)));
    });
    await Promise.all([this.ready, Promise.race([archive.recover(), patience])]);
    if (signal.aborted || table.shown) return;
    const entry = archive.latest();
    const refusal = entry && this.enter((engine) => table.resume(engine, entry));
    if (refusal) this.refuse(refusal, 'storage.refused');
    else if (!entry) setup.element.hidden = false;
  }

  /**
   * Starts a game with the form's settings, but for these.
   * @param {Partial<Settings>} changes
   */
  startFrom(changes) {
    const { table, setup } = this.#parts;
    return this.enter((engine) =>
      table.start(engine, gameOptions({ ...setup.read(), ...changes })),
    );
  }

  /**
   * Goes to the board, once something has been put on it.
   * @param {(engine: Engine) => string | null} put Gives a refusal, or null.
   * @returns {string | null} The refusal, not yet said.
   */
  enter(put) {
    const { screen, text } = this.#parts;
    const refusal = this.engine ? put(this.engine) : text('engineFailed');
    if (refusal) return refusal;
    // The king's pawn: the middle of one's own side, and the likeliest first move.
    screen.board.setCurrent(screen.board.flipped ? 'e7' : 'e2');
    this.showGame();
    return null;
  }

  /** @param {Settings} settings */
  async #start(settings) {
    const { table, setup, signal } = this.#parts;
    await this.ready;
    if (signal.aborted) return;
    const refusal =
      settings.opponent === 'online' && this.openTable
        ? await this.openTable(settings)
        : this.enter((engine) => table.start(engine, gameOptions(settings)));
    if (refusal) this.refuse(refusal);
    // A position is for one game; the other choices are likely to be wanted again.
    else setup.fill({ ...settings, fen: '' });
  }

  /** @param {string} reason */
  refuse(reason, message = 'setup.refused') {
    const { narrator, setup, text } = this.#parts;
    const problem = text(message, { reason });
    setup.showProblem(problem);
    if (setup.element.hidden) this.showForm();
    narrator.refuse(problem);
  }
}
