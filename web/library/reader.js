import { Collection } from '../../wasm-bridge/pgn-collection.js';
import { WorkerClient } from '../../wasm-bridge/worker-client.js';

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

/**
 * Reads a whole file in a worker or, if that fails, on this thread. The caller closes the reader.
 * @param {Parameters<Collection['open']>[0]} file
 * @param {AbortSignal} signal
 * @param {(tally: Tally) => void} onProgress
 * @returns {Promise<{ reader: Reader, tally: Tally }>}
 */
export async function readCollection(file, signal, onProgress) {
  signal.throwIfAborted();
  const client = new WorkerClient();
  /** @type {Record<string, any>} */
  let collection = new Collection();
  /** @type {Reader} */
  const reader = {
    call: (call, request) => client.run({ call, request }, () => collection[call](request)),
    close() {
      client.close();
      collection = {};
    },
  };
  async function readWhole() {
    await reader.call('open', file);
    for (;;) {
      const tally = await reader.call('read');
      if (tally.done) return { reader, tally };
      onProgress(tally);
    }
  }
  signal.addEventListener('abort', reader.close);
  try {
    // A worker that fails half-way takes the open file with it.
    return await readWhole().catch((error) =>
      isRefusal(error) ? Promise.reject(error) : readWhole(),
    );
  } catch (error) {
    reader.close();
    throw error;
  } finally {
    signal.removeEventListener('abort', reader.close);
  }
}

/**
 * The engine's refusals have a word for a code, and a message for the player.
 * @param {any} error
 * @returns {error is Error}
 */
export const isRefusal = (error) => typeof error?.code === 'string';
