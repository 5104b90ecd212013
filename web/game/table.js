import { Match } from './match.js';
import { Presenter } from './presenter.js';
import { Scratch } from './scratch.js';

/**
 * @import { Engine } from '../../wasm-bridge/engine.js'
 * @import { Command, GameEvent, GameOptions } from '../../wasm-bridge/types.js'
 */

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('../support/preferences.js').Preferences} preferences
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {AbortSignal} signal
 */

/** All else concerns the real game, and is refused on the scratch board. */
const SCRATCH_COMMANDS = ['square', 'move', 'promote', 'cancel', 'requestUndo', 'ask'];

/** Holds the real game and the scratch board beside it, and sends each command to the right one. */
export class Table {
  #parts;
  #presenter;
  /** @type {Match | null} */
  #match = null;
  /** @type {Scratch | null} */
  #scratch = null;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#presenter = new Presenter(parts, this);
    parts.signal.addEventListener('abort', () => this.#clear());
    parts.preferences.follow(['style', 'files', 'explain', 'braille'], () => this.#applySpeech());
  }

  get hasGame() {
    return this.#match !== null;
  }

  get inProgress() {
    return this.#match?.inProgress ?? false;
  }

  /** The board and its buttons are shown only once a game has started. */
  get match() {
    return /** @type {Match} */ (this.#match);
  }

  get onScratch() {
    return this.#scratch !== null;
  }

  /** The game that is on the board. */
  get shown() {
    return this.#scratch ?? this.match;
  }

  /**
   * @param {Engine} engine
   * @param {GameOptions} options
   * @returns {string | null} Why the engine refused, in which case the old game goes on.
   */
  start(engine, options) {
    const { text, narrator, preferences } = this.#parts;
    let match;
    try {
      match = new Match(engine, { ...options, ...preferences.speech }, preferences, {
        onReply: (reply) => this.#presenter.presentReal(reply),
        onWorkerFailure: () => narrator.say({ text: text('bot.workerFailed') }),
      });
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
    this.#clear();
    this.#match = match;
    this.#presenter.presentStart();
    return null;
  }

  /**
   * Sends a player's command, and presents the reply.
   * @param {Command} command
   * @returns {string | null} The refusal, if there was one.
   */
  act(command) {
    // The scratch board has no timer, and the real one is still running.
    const scratch = command.what === 'time' ? null : this.#scratch;
    if (scratch && !SCRATCH_COMMANDS.includes(command.type)) return this.refuseOnScratch();
    const reply = (scratch ?? this.match).act(command);
    if (scratch) this.#presenter.presentScratch(reply);
    else this.#presenter.presentReal(reply);
    return reply.error?.text ?? null;
  }

  /**
   * Asks a question for the page's own use. It reports no time, so no turn can expire unheard.
   * @param {Omit<Command, 'type'>} question
   * @param {Match | Scratch} [source]
   * @returns {GameEvent}
   */
  peek(question, source = this.shown) {
    return source.game.send({ type: 'ask', by: source.asker, ...question }).events[0];
  }

  refuseOnScratch() {
    return this.#parts.narrator.refuse(this.#parts.text('scratch.refused'));
  }

  toggleScratch() {
    this.#scratch?.close();
    this.#scratch = this.#scratch ? null : new Scratch(this.match, this.#parts.preferences.speech);
    this.#presenter.presentSwitch();
  }

  flip() {
    this.#presenter.flip();
  }

  #applySpeech() {
    if (!this.#match) return;
    for (const source of new Set([this.#match, this.shown])) {
      source.game.setSpeech(this.#parts.preferences.speech);
      source.view = source.game.view();
    }
    this.#presenter.reword();
  }

  #clear() {
    this.#scratch?.close();
    this.#scratch = null;
    this.#match?.close();
    this.#match = null;
  }
}
