// What the browser remembers of puzzles; docs/puzzles.md has the format. Each fact has a key of its
// own, so two tabs need no lock, and a damaged record costs only itself.

const PREFIX = 'earshot-chess.puzzles.1.';

/** @type {Map<string, string>} What storage would not take, kept until the page closes. */
const unstored = new Map();

/**
 * @param {string} name
 * @returns {any} Undefined if it is missing or damaged.
 */
export function read(name) {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function write(name, value) {
  const raw = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, raw);
  } catch {
    unstored.set(name, raw);
    return false;
  }
  unstored.delete(name);
  return true;
}

/** @param {string} name */
export function remove(name) {
  unstored.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

/** @param {string} start */
export function namesStarting(start) {
  const names = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  return [...names].filter((name) => name.startsWith(start));
}
