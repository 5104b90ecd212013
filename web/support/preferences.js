import { Store } from '../storage/store.js';
import { DEFAULT_LEVEL, FIRST_ESTIMATE, STRENGTHS, isRating } from '../strengths.js';

/** @import { Speech } from '../../wasm-bridge/types.js' */

export const store = new Store('');

/** @typedef {Required<Pick<Speech, 'style' | 'files' | 'explain' | 'braille'>>} SpeechValues */

/**
 * @typedef {object} PageValues
 * @property {boolean} voice
 * @property {number} volume
 * @property {boolean} squareCues
 * @property {number} replyPause The least time, in seconds, between a move and the bot's reply.
 * @property {boolean} warnBlunders
 * @property {string} clockWarnings The seconds left at each, or `none`.
 * @property {boolean} toured Whether the tour has been taken.
 * @property {boolean} toldOfEviction Whether Safari's deleting of games has been mentioned.
 * @property {boolean} wrap
 * @property {boolean} turnBoard
 * @property {string} theme
 * @property {string} pieces
 * @property {number} level Or `MATCH_ME`.
 * @property {number} estimate Of the player's rating.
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
  clockWarnings: '60 10',
  toured: false,
  toldOfEviction: false,
  wrap: true,
  turnBoard: false,
  theme: 'auto',
  pieces: 'normal',
  level: DEFAULT_LEVEL,
  estimate: FIRST_ESTIMATE,
  locale: '',
};

/** @type {Partial<Record<keyof Values, (string | number)[]>>} */
export const CHOICES = {
  style: ['brief', 'normal', 'detailed', 'notation'],
  files: ['letters', 'anna', 'nato'],
  replyPause: [0, 0.5, 1, 2, 3, 5],
  clockWarnings: ['none', '10', '60 10', '300 60 30 10'],
  theme: ['auto', 'light', 'dark', 'contrast'],
  pieces: ['normal', 'large'],
  level: STRENGTHS,
};

/** @type {Set<Preferences>} Those of every board on the page: it is one player at them all. */
const inUse = new Set();

/** What the browser remembers for a player. Without storage the values last until the page closes. */
export class Preferences {
  /** @type {Partial<Values>} */
  #values = {};
  /** @type {Set<{ names: (keyof Values)[], apply: () => void }>} */
  #watchers = new Set();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    inUse.add(this);
    signal.addEventListener('abort', () => inUse.delete(this));
    store.watch(() => {
      for (const name of /** @type {(keyof Values)[]} */ (Object.keys(this.#values)))
        if (readStored(name) !== this.#values[name]) this.#take(name, readStored(name));
    }, signal);
  }

  /**
   * Those that the engine applies.
   * @returns {SpeechValues & { clockWarnings: number[] }}
   */
  get speech() {
    return {
      style: this.get('style'),
      files: this.get('files'),
      explain: this.get('explain'),
      braille: this.get('braille'),
      clockWarnings: this.get('clockWarnings').match(/\d+/g)?.map(Number) ?? [],
    };
  }

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   * @returns {Values[Name]}
   */
  get(name) {
    return (this.#values[name] ??= readStored(name));
  }

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   * @param {Values[Name]} value
   * @returns {boolean} Whether it will outlast the page.
   */
  set(name, value) {
    const isStored = store.write(name, value);
    for (const each of [...inUse]) each.#take(name, value);
    return isStored;
  }

  /**
   * Calls `apply` now, and whenever one of the named values is set, here or in another tab.
   * @param {(keyof Values)[]} names
   * @param {() => void} apply
   * @param {AbortSignal} [signal]
   */
  follow(names, apply, signal) {
    const watcher = { names, apply };
    this.#watchers.add(watcher);
    signal?.addEventListener('abort', () => this.#watchers.delete(watcher));
    // Only a value that has been read can be seen to change.
    for (const name of names) this.get(name);
    apply();
  }

  /**
   * @param {keyof Values} name
   * @param {any} value
   */
  #take(name, value) {
    this.#values[name] = value;
    for (const { names, apply } of this.#watchers) if (names.includes(name)) apply();
  }
}

/** @param {keyof Values} name */
function readStored(name) {
  const value = store.read(name);
  if (name === 'estimate') return isRating(value) ? value : FIRST_ESTIMATE;
  const fits = name === 'volume' ? value >= 0 && value <= 100 : CHOICES[name]?.includes(value);
  return typeof value === typeof DEFAULTS[name] && fits !== false ? value : DEFAULTS[name];
}
