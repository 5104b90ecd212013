// Holds one PGN file off the page's thread. Each `{ id, method, argument }` calls that method of
// a Collection, and is answered with `{ id, result }` or `{ id, error: { code, message } }`.

import { Collection } from './pgn-collection.js';

/** @type {Record<string, any>} */
const collection = new Collection();

addEventListener('message', async ({ data: { id, method, argument } }) => {
  try {
    postMessage({ id, result: await collection[method](argument) });
  } catch (error) {
    const { code, message } = /** @type {Error & { code?: string }} */ (error);
    postMessage({ id, error: { code, message } });
  }
});

// A browser may refuse to pass a compiled module to a worker.
addEventListener('messageerror', () => reportError(new Error('The engine did not arrive.')));
