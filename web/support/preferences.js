import { DEFAULT_LEVEL, LEVELS } from '../options.js';

/** @import { Speech } from '../../wasm-bridge/types.js' */

const PREFIX = 'earshot-chess.';

/** @typedef {Required<Pick<Speech, 'style' | 'files' | 'explain' | 'braille'>>} SpeechValues */

/**
 * @typedef {object} PageValues
 * @property {boolean} voice
 * @property {number} volume
 * @property {boolean} squareCues
 * @property {number} replyPause The least time, in seconds, between a move and the bot's reply.
 * @property {boolean} warnBlunders
 * @property {boolean} toured Whether the tour has been taken.
 * @property {boolean} wrap
 * @property {boolean} keepBox
 * @property {boolean} turnBoard
 * @property {string} theme
 * @property {string} pieces
 * @property {number} level
 * @property {string} locale Our own page's language, or empty for the browser's.
 */

/** @typedef {SpeechValues & PageValues} Values */

/** @type {Values} */
const DEFAULTS = {
  style: 'normal',
  files: 'letters',
  explain: true,
  braille: false,
  voice: false,
  volume: 70,
  squareCues: false,
  replyPause: 1,
  warnBlunders: false,
  toured: false,
  wrap: true,
  keepBox: false,
  turnBoard: false,
  theme: 'auto',
  pieces: 'normal',
  level: DEFAULT_LEVEL,
  locale: '',
};

/** @type {Partial<Record<keyof Values, (string | number)[]>>} */
export const CHOICES = {
  style: ['brief', 'normal', 'detailed', 'notation'],
  files: ['letters', 'anna', 'nato'],
  replyPause: [0, 0.5, 1, 2, 3, 5],
  theme: ['auto', 'light', 'dark', 'contrast'],
  pieces: ['normal', 'large'],
  level: LEVELS,
};

/** @type {Set<Preferences>} Those of every board on the page: it is one player at them all. */
const inUse = new Set();

/** What the browser remembers for a player. Without storage the values last until the page closes. */
export class Preferences {
  /** @type {Partial<Values>} */
  #values = {};
  /** @type {{ names: (keyof Values)[], apply: () => void }[]} */
  #watchers = [];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    inUse.add(this);
    signal.addEventListener('abort', () => inUse.delete(this));
  }

  /**
   * Those that the engine applies.
   * @returns {SpeechValues}
   */
  get speech() {
    return {
      style: this.get('style'),
      files: this.get('files'),
      explain: this.get('explain'),
      braille: this.get('braille'),
    };
  }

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
   * @returns {boolean} Whether it will outlast the page.
   */
  set(name, value) {
    let isStored = true;
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
    } catch {
      // Storage is blocked or full, which is no reason to interrupt a game.
      isStored = false;
    }
    for (const each of [...inUse]) {
      each.#values[name] = value;
      for (const { names, apply } of each.#watchers) if (names.includes(name)) apply();
    }
    return isStored;
  }

  /**
   * Calls `apply` now, and whenever one of the named values is set.
   * @param {(keyof Values)[]} names
   * @param {() => void} apply
   */
  follow(names, apply) {
    this.#watchers.push({ names, apply });
    apply();
  }
}

/**
 * @param {keyof Values} name
 * @param {any} value
 */
function isValid(name, value) {
  if (typeof value !== typeof DEFAULTS[name]) return false;
  if (name === 'volume') return value >= 0 && value <= 100;
  return CHOICES[name]?.includes(value) ?? true;
}

/** @param {keyof Values} name */
function readStored(name) {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
    return isValid(name, value) ? value : null;
  } catch {
    return null;
  }
}
