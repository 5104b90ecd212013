/**
 * Even naming `localStorage` throws where storage is blocked, as `window` does in Node.
 * @template Result
 * @param {() => Result} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(text: string) => any} Undefined if it is not JSON. */
export const parseJson = (text) => attempt(() => JSON.parse(text));

/**
 * The browser's storage under one prefix; docs/saves.md has the keys. What storage will not take
 * lasts in memory until the page closes, so make one Store for a prefix and share it.
 */
export class Store {
  /** @type {Map<string, string>} */
  unstored = new Map();
  #prefix;
  #area;
  /** @type {Set<(name: string | null) => void>} */
  #watchers = new Set();

  /**
   * @param {string} prefix
   * @param {'localStorage' | 'sessionStorage'} [area]
   */
  constructor(prefix, area = 'localStorage') {
    this.#prefix = `earshot-chess.${prefix}`;
    this.#area = () => window[area];
    globalThis.addEventListener?.('storage', ({ key, storageArea }) => {
      if (storageArea !== attempt(this.#area) || (key && !key.startsWith(this.#prefix))) return;
      const name = key && key.slice(this.#prefix.length);
      if (name) this.unstored.delete(name);
      for (const watcher of [...this.#watchers]) watcher(name);
    });
  }

  names() {
    const keys = attempt(() => Object.keys(this.#area())) ?? [];
    const own = keys.filter((key) => key.startsWith(this.#prefix));
    const stored = own.map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.unstored.keys()])];
  }

  /** @param {string} name */
  readText(name) {
    return this.unstored.get(name) ?? attempt(() => this.#area().getItem(this.#prefix + name));
  }

  /** @param {string} name */
  read(name) {
    return parseJson(this.readText(name) ?? '');
  }

  /**
   * @param {string} name
   * @param {string} text
   * @returns {boolean} Whether it will outlast the page.
   */
  writeText(name, text) {
    this.unstored.set(name, text);
    attempt(() => {
      this.#area().setItem(this.#prefix + name, text);
      this.unstored.delete(name);
    });
    return !this.unstored.has(name);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    return this.writeText(name, JSON.stringify(value));
  }

  /** @param {string} name */
  remove(name) {
    this.unstored.delete(name);
    attempt(() => this.#area().removeItem(this.#prefix + name));
  }

  /**
   * Tells what other tabs write or remove. The name is null when one has cleared the storage.
   * @param {(name: string | null) => void} watcher
   * @param {AbortSignal} signal
   */
  watch(watcher, signal) {
    if (!signal.aborted) this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
  }
}
