// Makes one long call off the page's thread. `{ module, catalogue, call, request }` is answered
// with `{ share }` any number of times, then with `{ result }` or `{ error }`.

import { loadEngine } from './engine.js';

addEventListener('message', async ({ data: { module, catalogue, call, request } }) => {
  /** @type {any} */
  const engine = await loadEngine({ wasm: module }).catch(reportError);
  if (!engine) return;
  try {
    if (catalogue) engine.addLocale(catalogue);
    /** @type {(done: number, total: number) => void} */
    const onProgress = (done, total) => postMessage({ share: done / total });
    postMessage({ result: engine[call](request, onProgress) });
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
});

// A browser may refuse to pass a compiled module to a worker.
addEventListener('messageerror', () => reportError(new Error('The engine did not arrive.')));
