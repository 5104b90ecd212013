import { Collection } from '../../wasm-bridge/pgn-collection.js';

/**
 * @import { Tally } from '../../wasm-bridge/pgn-collection.js'
 * @typedef {'open' | 'read' | 'find' | 'game'} Method
 */

/**
 * A collection, wherever it is kept.
 * @typedef {object} Reader
 * @property {<Name extends Method>(method: Name, argument?: Parameters<Collection[Name]>[0])
 *   => Promise<Awaited<ReturnType<Collection[Name]>>>} call
 * @property {() => void} close
 */

// A worker that the browser kills sends no event: silence is the only sign.
const PATIENCE_MILLISECONDS = 15_000;

/** @returns {Reader} */
function inWorker() {
  const worker = new Worker(new URL('pgn-worker.js', import.meta.url), { type: 'module' });
  /** @type {Map<number, (answer: { result?: any, error?: object }) => void>} */
  const waiting = new Map();
  const stopped = { error: { message: 'The worker has stopped.' } };
  let lastId = 0;
  let isClosed = false;
  function close() {
    isClosed = true;
    worker.terminate();
    waiting.forEach((answer) => answer(stopped));
  }
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    close();
  });
  worker.addEventListener('messageerror', close);
  worker.addEventListener('message', ({ data }) => waiting.get(data.id)?.(data));
  return {
    close,
    call: (method, argument) =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        const timer = setTimeout(close, PATIENCE_MILLISECONDS);
        waiting.set(id, ({ result, error }) => {
          clearTimeout(timer);
          waiting.delete(id);
          if (error) reject(Object.assign(new Error(), error));
          else resolve(result);
        });
        if (isClosed) close();
        else worker.postMessage({ id, method, argument });
      }),
  };
}

/** @returns {Reader} */
function onThisThread() {
  /** @type {Record<string, any> | null} */
  let collection = new Collection();
  return {
    close: () => (collection = null),
    async call(method, argument) {
      // Keys and painting get their turn between batches.
      await new Promise((resolve) => setTimeout(resolve));
      if (!collection) throw new Error('The file is closed.');
      return collection[method](argument);
    },
  };
}

/**
 * @param {Reader} reader
 * @param {Parameters<typeof readCollection>} job
 */
async function readWith(reader, ...[file, signal, onProgress]) {
  signal.addEventListener('abort', reader.close);
  try {
    await reader.call('open', file);
    for (;;) {
      const tally = await reader.call('read');
      if (tally.done) return { reader, tally };
      onProgress(tally);
    }
  } catch (error) {
    reader.close();
    throw error;
  } finally {
    signal.removeEventListener('abort', reader.close);
  }
}

/**
 * Reads a whole file in a worker or, if that fails, on this thread. The caller closes the reader.
 * @param {Parameters<Collection['open']>[0]} file
 * @param {AbortSignal} signal
 * @param {(tally: Tally) => void} onProgress
 * @returns {Promise<{ reader: Reader, tally: Tally }>}
 */
export async function readCollection(file, signal, onProgress) {
  signal.throwIfAborted();
  try {
    return await readWith(inWorker(), file, signal, onProgress);
  } catch (error) {
    if (signal.aborted || isRefusal(error)) throw error;
    return readWith(onThisThread(), file, signal, onProgress);
  }
}

/**
 * The engine's refusals have a word for a code, and a message for the player.
 * @param {any} error
 * @returns {error is Error}
 */
export const isRefusal = (error) => typeof error?.code === 'string';
