const PREFIX = 'earshot-chess.';

/** @typedef {{ volume: number, turnBoard: boolean }} Values */

/** @type {Values} */
const DEFAULTS = { volume: 70, turnBoard: false };

/** @type {Record<keyof Values, (value: unknown) => boolean>} */
const IS_VALID = {
  volume: (value) => typeof value === 'number' && value >= 0 && value <= 100,
  turnBoard: (value) => typeof value === 'boolean',
};

/** What a player may change at any time. Without storage the values last until the page closes. */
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
