/** @import { Engine } from '../../wasm-bridge/engine.js' */

// A worker that the browser kills sends no event: silence is the only sign.
const PATIENCE_MILLISECONDS = 15_000;
// For each position, where there is no worker and the page must wait.
const FALLBACK_NODES = 4000;

/**
 * Makes one of the engine's long calls in a worker, with the player's speech settings. Once the
 * signal has stopped it, it never settles. It rejects with the engine's own refusal.
 * @template {'review' | 'hint' | 'search'} Call
 * @param {import('./index.js').Coach} coach
 * @param {Call} call
 * @param {Parameters<Engine[Call]>[0]} request
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} [options]
 * @returns {Promise<ReturnType<Engine[Call]>>}
 */
export function analyse(coach, call, request, { signal, onProgress } = {}) {
  const { engine, table, text } = coach;
  const spoken = { ...table.speech, ...request };
  const stoppers = signal ? [coach.signal, signal] : [coach.signal];
  return new Promise((resolve, reject) => {
    if (stoppers.some(({ aborted }) => aborted)) return;
    /** @type {Worker | undefined} */
    let worker;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const listening = new AbortController();
    const until = { signal: listening.signal };
    const stop = () => {
      listening.abort();
      clearTimeout(timer);
      worker?.terminate();
    };
    const analyseHere = () => {
      stop();
      try {
        resolve(/** @type {any} */ (engine)[call]({ ...spoken, nodes: FALLBACK_NODES }));
      } catch (error) {
        reject(error);
      }
    };
    for (const stopper of stoppers) stopper.addEventListener('abort', stop, until);
    try {
      worker = new Worker(new URL('coach-worker.js', import.meta.url), { type: 'module' });
      const catalogue = text.engineCatalogue;
      worker.postMessage({ module: engine.module, catalogue, call, request: spoken });
    } catch {
      analyseHere();
      return;
    }
    timer = setTimeout(analyseHere, PATIENCE_MILLISECONDS);
    worker.addEventListener('error', analyseHere, until);
    worker.addEventListener(
      'message',
      ({ data: { share, result, error } }) => {
        if (share === undefined) {
          stop();
          return error ? reject(new Error(error)) : resolve(result);
        }
        clearTimeout(timer);
        timer = setTimeout(analyseHere, PATIENCE_MILLISECONDS);
        return onProgress?.(share);
      },
      until,
    );
  });
}
