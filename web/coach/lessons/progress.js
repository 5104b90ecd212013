// A later format takes a new key, so that neither version can spoil the other's record.
export const PROGRESS_KEY = 'earshot-chess.lessons.1';

/** The lessons that are done. Without storage they are remembered until the page closes. */
export class Progress {
  #storage;
  /** @type {Set<string>} */
  #done = new Set();

  /** @param {() => Pick<Storage, 'getItem' | 'setItem'>} storage Even reaching it can throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Read afresh each time, for another tab may have added to it. */
  get done() {
    try {
      const { done } = JSON.parse(this.#storage().getItem(PROGRESS_KEY) ?? '{}');
      if (Array.isArray(done))
        for (const id of done) if (typeof id === 'string') this.#done.add(id);
    } catch {
      // Blocked or damaged: what this page has seen still counts.
    }
    return this.#done;
  }

  /**
   * @param {string} id
   * @returns {boolean} Whether it will outlast the page.
   */
  add(id) {
    const done = [...this.done.add(id)];
    try {
      this.#storage().setItem(PROGRESS_KEY, JSON.stringify({ done }));
      return true;
    } catch {
      return false;
    }
  }
}
