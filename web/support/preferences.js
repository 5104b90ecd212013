import { DEFAULT_LEVEL, LEVELS } from '../game/settings.js';

const PREFIX = 'earshot-chess.';

/** The least time, in seconds, between a player's move and the bot's reply. */
export const REPLY_PAUSES = [0, 0.5, 1, 2, 3, 5];

/** @typedef {{ volume: number, turnBoard: boolean, replyPause: number, level: number }} Values */

/** @type {Values} */
const DEFAULTS = { volume: 70, turnBoard: false, replyPause: 1, level: DEFAULT_LEVEL };

/** @type {Record<keyof Values, (value: unknown) => boolean>} */
const IS_VALID = {
  volume: (value) => typeof value === 'number' && value >= 0 && value <= 100,
  turnBoard: (value) => typeof value === 'boolean',
  replyPause: (value) => REPLY_PAUSES.some((pause) => pause === value),
  level: (value) => LEVELS.some((level) => level === value),
};

/** What the browser remembers for a player. Without storage the values last until the page closes. */
export class Preferences {
  /** @type {Partial<Values>} */
  #values = {};

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   * @returns {Values[Name]}
   */
  get(name) {
    return (this.#values[name] ??= readStored(name) ?? DEFAULTS[name]);
  }

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   * @param {Values[Name]} value
   */
  set(name, value) {
    this.#values[name] = value;
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
    } catch {
      // Storage is blocked or full, which is no reason to interrupt a game.
    }
  }
}

/** @param {keyof Values} name */
function readStored(name) {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
    return IS_VALID[name](value) ? value : null;
  } catch {
    return null;
  }
}
