import { askForText } from '../dialogs/ask-for-text.js';
import { confirm } from '../dialogs/confirm.js';
import { showHelp } from '../dialogs/help.js';
import { summarize } from '../speech/summary.js';
import { Match } from './match.js';

/**
 * @import { Engine } from '../../wasm-bridge/engine.js'
 * @import { Command, GameOptions, Reply } from '../../wasm-bridge/types.js'
 * @import { Utterance } from '../speech/narrator.js'
 */

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('../dialogs/dialogs.js').Dialogs} dialogs
 * @property {import('../support/preferences.js').Preferences} preferences
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {() => void} onNewGame
 * @property {AbortSignal} signal
 */

/** Turns what the player does into commands, and the replies into speech and drawing. */
export class Controller {
  #parts;
  /** @type {Match | null} */
  #current = null;
  #shownTurn = '';

  /**
   * The actions that are more than a fixed command or a step on the board.
   * @type {Record<string, () => void>}
   */
  #handlers = {
    select: () => this.clickSquare(this.#parts.screen.board.current),
    typeMove: () => this.#typeMove(),
    importFen: () => this.#importFen(),
    resign: () => this.#resign(),
    flip: () => this.#parts.narrator.say(this.#turnBoard(!this.#parts.screen.board.flipped)),
    turn: () => this.#parts.narrator.say({ text: summarize(this.#parts.text, this.#match.view) }),
    help: () => this.showHelp(),
    newGame: () => this.#parts.onNewGame(),
    previousMessage: () => this.#parts.narrator.recall('previous'),
    nextMessage: () => this.#parts.narrator.recall('next'),
    oldestMessage: () => this.#parts.narrator.recall('oldest'),
    newestMessage: () => this.#parts.narrator.recall('newest'),
  };

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.signal.addEventListener('abort', () => this.#current?.close());
  }

  get hasGame() {
    return this.#current !== null;
  }

  get inProgress() {
    return this.#current?.inProgress ?? false;
  }

  /**
   * @param {Engine} engine
   * @param {GameOptions} options
   * @returns {string | null} Why the engine refused, in which case the old game goes on.
   */
  start(engine, options) {
    const { text, narrator, preferences, screen } = this.#parts;
    let match;
    try {
      match = new Match(engine, options, preferences, {
        onReply: (reply) => this.#present(reply),
        onWorkerFailure: () => narrator.say({ text: text('bot.workerFailed') }),
      });
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
    this.#current?.close();
    this.#current = match;
    this.#shownTurn = match.view.turn;

    const flipped = this.#followsTurn ? match.view.turn === 'black' : match.person === 'black';
    const orientation = this.#turnBoard(flipped);
    screen.render(match);
    narrator.say(...match.game.startEvents, ...(flipped ? [orientation] : []));
    return null;
  }

  /** @param {import('../input/actions.js').Action} action */
  perform({ id, command, direction }) {
    if (command) this.#act(command);
    else if (!direction) this.#handlers[id]();
    else if (!this.#parts.screen.board.step(direction)) this.#parts.narrator.edge();
  }

  /** @param {string} square */
  clickSquare(square) {
    this.#act({ type: 'square', square });
  }

  showHelp() {
    showHelp(this.#parts.dialogs, this.#parts.text);
  }

  /** The board and its buttons are shown only once a game has started. */
  get #match() {
    return /** @type {Match} */ (this.#current);
  }

  get #followsTurn() {
    return !this.#match.person && this.#parts.preferences.get('turnBoard');
  }

  /** @param {Command} command */
  #act(command) {
    const reply = this.#match.act(command);
    this.#present(reply);
    return reply;
  }

  /** @param {Reply} reply */
  #present({ events, error, view }) {
    const { narrator, screen } = this.#parts;
    /** @type {Utterance[]} */
    const utterances = error ? [...events, error] : [...events];
    const turnPassed = view.turn !== this.#shownTurn && !view.end;
    this.#shownTurn = view.turn;
    const blackToMove = view.turn === 'black';
    if (this.#followsTurn && turnPassed && blackToMove !== screen.board.flipped) {
      utterances.push(this.#turnBoard(blackToMove));
    }
    screen.render(this.#match);
    if (view.lastMove && events.some(({ type }) => type === 'move')) {
      screen.board.slide(view.lastMove);
    }
    narrator.say(...utterances);
  }

  /**
   * @param {boolean} flipped
   * @returns {Utterance}
   */
  #turnBoard(flipped) {
    this.#parts.screen.setFlipped(flipped);
    return { text: this.#parts.text(flipped ? 'board.blackBelow' : 'board.whiteBelow') };
  }

  #typeMove() {
    const { dialogs, text, screen } = this.#parts;
    askForText(dialogs, text, 'move', (typed) => {
      const { error, view } = this.#act({ type: 'move', text: typed });
      // The promotion keys work on the board, which is not where a button would send the focus.
      if (!error && view.promotion) dialogs.close(() => screen.board.focus());
      return error?.text ?? null;
    });
  }

  #importFen() {
    const { dialogs, text, narrator } = this.#parts;
    askForText(dialogs, text, 'fen', (fen) => {
      const reply = this.#match.act({ type: 'importFen', fen });
      if (reply.error?.code !== 'game_over') {
        this.#present(reply);
        return reply.error?.text ?? null;
      }
      // A resignation or an agreement is final, so the position gets a game of its own.
      const refusal = this.start(...this.#match.sequel(fen));
      if (refusal) narrator.say({ text: refusal, sound: 'illegal' });
      return refusal;
    });
  }

  #resign() {
    const { dialogs, text } = this.#parts;
    const { actor, person, view } = this.#match;
    // Fixed now: on a shared keyboard the timer may pass the turn while the question is open.
    const resign = () => this.#act({ type: 'resign', by: actor });
    if (view.end) {
      resign();
      return;
    }
    const title = text(person ? 'resign.you' : 'resign.named', { name: view.seats[actor].name });
    confirm(dialogs, text, { title, yes: text('resign.yes'), onYes: resign });
  }
}
