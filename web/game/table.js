import { Keeper } from '../storage/keeper.js';
import { Match } from './match.js';
import { Presenter } from './presenter.js';
import { Replay, studyOf } from './replay.js';
import { Scratch } from './scratch.js';

/**
 * @import { Engine, Game } from '../../wasm-bridge/engine.js'
 * @import { Command, GameEvent, GameOptions, Reply } from '../../wasm-bridge/types.js'
 * @import { Entry } from '../storage/archive.js'
 */

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('../support/preferences.js').Preferences} preferences
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {import('../storage/archive.js').Archive} archive
 * @property {() => Promise<Engine>} loadFullEngine
 * @property {AbortSignal} signal
 */

/** All else concerns the real game, and is refused on the scratch board. */
const SCRATCH_COMMANDS = ['square', 'move', 'promote', 'cancel', 'requestUndo', 'ask'];

/** Holds the real game, and a replay and the scratch board over it. Sends each command to the right one. */
export class Table {
  #parts;
  #presenter;
  #keeper;
  /** @type {Match | null} */
  #match = null;
  /** @type {Replay | null} */
  #replay = null;
  /** @type {Scratch | null} */
  #scratch = null;
  /** @type {boolean | null} How the real game's board stood, while another's side is shown. */
  #wasFlipped = null;
  /**
   * Each hears the real game's events, once they have been presented.
   * @type {Set<(events: GameEvent[], match: Match) => void>}
   */
  watchers = new Set();
  /** @type {((command: Command) => boolean) | undefined} May take over a command to the real game. */
  guard;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#presenter = new Presenter(parts, this);
    this.#keeper = new Keeper(parts, () => this.#wasFlipped ?? parts.screen.board.flipped);
    parts.signal.addEventListener('abort', () => this.#clear());
    parts.preferences.follow(['style', 'files', 'explain', 'braille'], () => this.#applySpeech());
  }

  get hasGame() {
    return this.#match !== null;
  }

  get inProgress() {
    return this.#match?.inProgress ?? false;
  }

  /** Whether an opponent elsewhere is waiting on this player's game. */
  get isAtLiveTable() {
    return this.inProgress && this.match.isRemote;
  }

  /** There is one whenever the board is shown, unless it shows a `studied` game. */
  get match() {
    return /** @type {Match} */ (this.#match);
  }

  get replay() {
    return this.#replay;
  }

  /** The replay, if it is of another game than the one being played. */
  get studied() {
    return this.#replay?.isLive ? null : this.#replay;
  }

  get onScratch() {
    return this.#scratch !== null;
  }

  /** Whether the board shows something other than the real game as it stands. */
  get isAway() {
    return this.shown !== this.#match;
  }

  /** The game that is on the board. */
  get shown() {
    return this.#scratch ?? this.#replay ?? this.match;
  }

  /**
   * @param {Engine} engine
   * @param {GameOptions} options
   * @returns {string | null} Why the engine refused, in which case the old game goes on.
   */
  start(engine, options) {
    return this.#seat(engine, () => engine.newGame({ ...options, ...this.speech, now: 0 }));
  }

  /**
   * @param {Engine} engine
   * @param {Entry} entry
   * @returns {string | null} As for `start`.
   */
  resume(engine, entry) {
    const { save, fault = '' } = entry;
    return save === null
      ? fault
      : this.#seat(engine, () => engine.loadGame(save, this.speech), entry);
  }

  /**
   * Sends a player's command, and presents the reply.
   * @param {Command} command
   * @returns {string | null} The refusal, if there was one.
   */
  act(command) {
    // The scratch board and a look back have no timer, and the real one is still running.
    const source = command.what === 'time' && !this.studied ? this.match : this.shown;
    const allowed = source === this.#scratch ? SCRATCH_COMMANDS : this.#replay?.commands;
    if (source !== this.#match && !allowed?.includes(command.type)) return this.refuseAway();
    if (source === this.#match && this.guard?.(command)) return null;
    const reply = source.act(command);
    if (source === this.#match) this.#receive(reply);
    else this.#presenter.presentAway(reply);
    return reply.error?.text ?? null;
  }

  /**
   * Asks a question for the page's own use. It reports no time, so no turn can expire unheard.
   * @param {Omit<Command, 'type'>} question
   * @param {Match | Replay | Scratch} [source]
   * @returns {GameEvent}
   */
  peek(question, source = this.shown) {
    return source.game.send({ type: 'ask', by: source.asker, ...question }).events[0];
  }

  refuseAway() {
    const { narrator, text } = this.#parts;
    const replay = this.studied?.messages.refused ?? 'replay.refusedLive';
    return narrator.refuse(text(this.onScratch ? 'scratch.refused' : replay));
  }

  toggleScratch() {
    this.#scratch?.close();
    this.#scratch = this.#scratch ? null : new Scratch(this.#replay ?? this.match, this.speech);
    this.#presenter.presentSwitch();
  }

  /** Starts a replay of the game being played. */
  lookBack() {
    const { engine, view } = this.match;
    const options = () => ({ aids: view.options.aids, ...this.speech });
    return this.#cover(new Replay(engine, studyOf(view), options, this.match));
  }

  /**
   * @param {Engine} engine
   * @param {import('./replay.js').Study} study
   */
  openReplay(engine, study) {
    return this.show(new Replay(engine, study, () => this.speech));
  }

  /**
   * Puts another game over the real one.
   * @template {Replay} Cover
   * @param {Cover} cover
   */
  show(cover) {
    this.#cover(cover);
    this.#presenter.draw();
    return cover;
  }

  leaveReplay() {
    this.#cover(null);
    if (this.#match) this.#presenter.presentReturn();
  }

  /** @param {boolean} hasMoved */
  redraw(hasMoved) {
    this.#presenter.draw(hasMoved);
  }

  flip() {
    this.#presenter.flip();
    this.#keeper.keep();
  }

  get speech() {
    return { ...this.#parts.preferences.speech, locale: this.#parts.text.locale };
  }

  /**
   * @param {Engine} engine
   * @param {() => Game} open
   * @param {Entry} [entry]
   */
  #seat(engine, open, entry) {
    /** @type {Game} */
    let game;
    try {
      game = open();
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
    this.seat((listeners) => new Match(engine, game, this.#parts.preferences, listeners), entry);
    return null;
  }

  /**
   * Makes another game the real one.
   * @param {(listeners: import('./match.js').Listeners) => Match} make
   * @param {Entry} [entry]
   */
  seat(make, entry, flipped = entry?.flipped) {
    const { text, narrator } = this.#parts;
    this.#clear();
    this.#match = make({
      onReply: (reply) => this.#receive(reply),
      onBotNews: (id) => narrator.say({ text: text(id) }),
      loadFullEngine: this.#parts.loadFullEngine,
    });
    this.#match.follow();
    this.#keeper.begin(this.#match, entry);
    this.#presenter.presentStart(flipped);
    this.#keeper.keep();
    this.#tell(this.#match.game.startEvents);
  }

  /** @param {Reply} reply The real game's. */
  #receive(reply) {
    if (reply.events.some(({ type }) => type === 'imported')) this.#keeper.begin(this.match);
    this.#presenter.presentReal(reply);
    this.#keeper.keep();
    this.#tell(reply.events);
  }

  /** @param {GameEvent[]} events */
  #tell(events) {
    const { match } = this;
    for (const watcher of this.watchers) watcher(events, match);
  }

  /**
   * @template {Replay | null} Cover
   * @param {Cover} replay
   */
  #cover(replay) {
    this.#scratch?.close();
    this.#scratch = null;
    this.#replay?.close();
    this.#replay = replay;
    this.#face(this.studied?.person ?? null);
    // No move is made for a player who is reading another game.
    this.#match?.clock.hold(this.studied !== null);
    return replay;
  }

  /** @param {string | null} person Whose side goes below; null for the real game's own way up. */
  #face(person) {
    const { screen } = this.#parts;
    const own = this.#wasFlipped ?? screen.board.flipped;
    this.#wasFlipped = person ? own : null;
    screen.setFlipped(person ? person === 'black' : own);
  }

  #applySpeech() {
    if (!this.shown) return;
    for (const source of [this.#match, this.#replay, this.#scratch]) {
      source?.game.setSpeech(this.speech);
      if (source) source.view = source.game.view();
    }
    this.#presenter.reword();
  }

  #clear() {
    this.#keeper.keep();
    this.#cover(null);
    this.#match?.close();
    this.#match = null;
  }
}
