// Searches off the page's thread. The first message is `{ module }`, the compiled engine. Each
// later `{ revision, request }` is answered with `{ revision, result }` or `{ revision, error }`.

import { loadEngine } from './engine.js';

/** @type {ReturnType<typeof loadEngine>} */
let loading;

addEventListener('message', async ({ data: { module, revision, request } }) => {
  try {
    if (module) loading = loadEngine({ wasm: module });
    const engine = await loading;
    if (request) postMessage({ revision, result: engine.search(request) });
  } catch (error) {
    postMessage({ revision, error: String(error) });
  }
});

// A browser may refuse to pass a compiled module to a worker.
addEventListener('messageerror', () => postMessage({ error: 'The engine did not arrive.' }));
