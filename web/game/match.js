import { Bot } from './bot.js';
import { Clock } from './clock.js';

/**
 * @import { Engine, Game } from '../../wasm-bridge/engine.js'
 * @import { Color, Command, GameOptions, Reply } from '../../wasm-bridge/types.js'
 */

const USUAL_START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** @typedef {{ onReply: (reply: Reply) => void } & import('./bot-engines.js').BotHost} Listeners */

/** @param {Color} color */
export const opposite = (color) => (color === 'white' ? 'black' : 'white');

/** One game with all that runs beside it: its clock, its ticks and its bot. */
export class Match {
  /** @type {GameOptions} */
  #options;
  #bot;
  #lifetime = new AbortController();
  signal = this.#lifetime.signal;
  isRemote = false;
  /** Whether it belongs among the saved games as it stands. */
  isKept = true;
  /** The words in which the latest move was told. */
  lastMoveText = '';

  /**
   * @param {Engine} engine
   * @param {Game} game Its time starts at 0.
   * @param {import('../support/preferences.js').Preferences} preferences
   * @param {Listeners} listeners
   */
  constructor(engine, game, preferences, listeners) {
    const { white, black, options, seed } = JSON.parse(game.save());
    this.game = game;
    this.view = this.game.view();
    this.clock = new Clock(this.signal);
    this.engine = engine;
    this.#options = {
      ...options,
      importConsent: false,
      seed,
      players: [white, black],
      color: 'white',
    };
    this.listeners = listeners;
    this.#bot = new Bot(engine, listeners, seed, preferences, (command) => this.#send(command));
  }

  /**
   * The colour of the person who plays the bot, or null on a shared keyboard.
   * @returns {Color | null}
   */
  get person() {
    const { white, black } = this.view.seats;
    if (white.bot) return 'black';
    return black.bot ? 'white' : null;
  }

  /** Who is at the keyboard now. */
  get actor() {
    return this.person ?? this.view.turn;
  }

  /** Whose pieces are "mine" in a question. */
  get asker() {
    return this.actor;
  }

  get inProgress() {
    return !this.view.end && this.view.moves.length > 0;
  }

  /** Whether nothing of this game would be missed. */
  get isUntouched() {
    const { moves, startFen, end } = this.view;
    return moves.length === 0 && startFen === USUAL_START && !end;
  }

  get isClosed() {
    return this.signal.aborted;
  }

  /** The time to tell the engine. */
  now() {
    return this.clock.now();
  }

  save() {
    return this.game.save({ now: this.now() });
  }

  /**
   * Sends a command for whoever is at the keyboard, unless it names its sender.
   * @param {Command} command
   */
  act(command) {
    const { request } = this.view;
    const answerer = command.type === 'answer' && request ? opposite(request.by) : null;
    return this.exchange({ by: this.person ?? answerer ?? this.view.turn, ...command });
  }

  /**
   * Sends a command that no player gave, and passes the reply to the listener.
   * @param {Command} command
   */
  #send(command) {
    const reply = this.exchange(command);
    // When the timer beats the bot to its move, the refusal is nothing that a player did.
    this.listeners.onReply(reply.events.length > 0 ? { ...reply, error: undefined } : reply);
  }

  /**
   * What starts a game from another position with the same players, colours and options.
   * @param {string} fen
   * @returns {GameOptions}
   */
  sequel(fen) {
    return { ...this.#options, fen };
  }

  close() {
    this.#lifetime.abort();
    this.#bot.close();
    this.game.close();
  }

  /**
   * @protected
   * @param {Command} command
   */
  exchange(command, now = this.now()) {
    const reply = this.game.send({ ...command, now });
    this.view = reply.view;
    this.lastMoveText = reply.events.find(({ type }) => type === 'move')?.text ?? this.lastMoveText;
    this.follow();
    return reply;
  }

  /** Sets the timer and the bot going for the game as it stands. */
  follow() {
    this.clock.setAlarm('tick', this.view.nextTick, () => this.#send({ type: 'tick' }));
    this.#bot.follow(this.view, this.clock.now());
  }
}
