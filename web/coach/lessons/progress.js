import { Store } from '../../storage/store.js';

export const store = new Store('lessons.');
// A later format takes a new key, so that neither version can spoil the other's record.
const FORMAT = '1';

/** @returns {Set<string>} */
export function lessonsDone() {
  const done = store.read(FORMAT)?.done;
  return new Set(Array.isArray(done) ? done.filter((id) => typeof id === 'string') : []);
}

/**
 * @param {string} id
 * @returns {boolean} Whether it will outlast the page.
 */
export const noteDone = (id) => store.write(FORMAT, { done: [...lessonsDone().add(id)] });
