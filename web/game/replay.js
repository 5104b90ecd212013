/**
 * @import { Engine, Game } from '../../wasm-bridge/engine.js'
 * @import { Color, Command, GameOptions, Line, View } from '../../wasm-bridge/types.js'
 */

/**
 * A game to step through.
 * @typedef {object} Study
 * @property {Record<string, string>} tags
 * @property {string} startFen
 * @property {Line} line
 * @property {string} [result]
 * @property {string} [pgn]
 * @property {string} [save] In place of `pgn`, for a game that was played here.
 * @property {number} [started]
 * @property {string} [fault] What was wrong in its file.
 */

/**
 * What gives the keys a meaning of its own in a lesson or a puzzle.
 * @typedef {object} Guide
 * @property {(action: string) => boolean} takes Carries out the actions that are its own.
 * @property {(action: string, details: import('../input/actions.js').Details) => void} notice
 */

const NAME_LIMIT = 100;

/**
 * A file's words go into our own sentences, which a change of direction left open would turn round.
 * @param {string} words
 */
export const undirected = (words) => words.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** @param {string | undefined} tag */
const nameIn = (tag = '') =>
  tag === '?' ? '' : [...undirected(tag)].slice(0, NAME_LIMIT).join('');

/**
 * @param {View} view
 * @returns {Study}
 */
export function studyOf({ seats, startFen, moves }) {
  const tags = { White: seats.white.name, Black: seats.black.name };
  return { tags, startFen, line: { steps: moves.map((move) => ({ move })) } };
}

/** A place in a recorded game, with a game of its own there to answer questions. */
export class Replay {
  #options;
  /** The main line, then each variation that was entered, with the number of its moves played. */
  #path;
  /** The commands that it takes. */
  commands = ['ask'];
  /** What is said when another is refused, and on coming back from the scratch board. */
  messages = { refused: 'replay.refused', back: 'scratch.leftForReplay' };
  /** @type {Guide | undefined} */
  guide;

  /**
   * @param {Engine} engine
   * @param {Study} study
   * @param {() => GameOptions} options Rules and speech settings.
   * @param {import('./match.js').Match} [match] Given when looking back in the game being played.
   */
  constructor(engine, study, options, match) {
    this.engine = engine;
    this.study = study;
    this.isLive = Boolean(match);
    /** @type {Color | null} */
    this.person = match?.person ?? null;
    this.#options = options;
    this.#path = [{ line: study.line, played: 0 }];
    /** @type {Game} */
    this.game = this.#open();
    this.view = this.game.view();
  }

  get actor() {
    return this.view.turn;
  }

  get asker() {
    return this.person ?? this.view.turn;
  }

  get place() {
    return this.#path[this.#path.length - 1];
  }

  /** How many moves of the main line have been played, or were when it was left. */
  get mainPlace() {
    return this.#path[0].played;
  }

  get inVariation() {
    return this.#path.length > 1;
  }

  get atEnd() {
    return this.place.played >= this.place.line.steps.length;
  }

  /** @returns {Line['steps'][number] | undefined} The move that led here. */
  get step() {
    return this.place.line.steps[this.place.played - 1];
  }

  /** The lines that could have been played instead of the last move. */
  get variations() {
    return this.step?.variations?.filter(({ steps }) => steps.length > 0) ?? [];
  }

  /** @param {Command} command A question. */
  act(command) {
    return this.game.send({ by: this.asker, ...command });
  }

  /**
   * Goes to a place in the present line. Before a variation's first move is the line it came from.
   * @param {number} played
   */
  goTo(played) {
    while (played < 1 && this.inVariation) {
      this.#path.pop();
      played = this.place.played - 1;
    }
    this.place.played = Math.max(0, Math.min(played, this.place.line.steps.length));
    this.#reopen();
  }

  /** @param {Line} line One of `variations`. */
  enter(line) {
    this.#path.push({ line, played: 1 });
    this.#reopen();
  }

  leave() {
    this.#path.pop();
    this.#reopen();
  }

  close() {
    this.game.close();
  }

  #reopen() {
    const game = this.#open();
    this.game.close();
    this.game = game;
    this.view = game.view();
  }

  #open() {
    const { tags, startFen } = this.study;
    const steps = this.#path.flatMap((place) =>
      place.line.steps.slice(0, place === this.place ? place.played : place.played - 1),
    );
    // No game can hold a null move, so this one starts after the last of them.
    const pass = steps.findLastIndex(({ fen }) => fen);
    return this.engine.newGame({
      ...this.#options(),
      white: nameIn(tags.White),
      black: nameIn(tags.Black),
      fen: steps[pass]?.fen ?? startFen,
      startMoves: steps.slice(pass + 1).map(({ move }) => move),
      autoDraw: false,
    });
  }
}
