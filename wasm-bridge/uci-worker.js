// Runs the UCI module in a Node worker. The module never returns to the event loop, so it takes its
// input straight off the port, and sleeps on a shared counter while there is none.
import { receiveMessageOnPort, parentPort, workerData } from 'node:worker_threads';
import { compileModule, startModule } from './module.js';

const END_OF_INPUT = -1;

const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort);
/** @type {Int32Array} */
const posted = workerData.posted;
let received = 0;
/** @type {Uint8Array | null} Null once the input has ended. */
let unread = new Uint8Array();

/**
 * @param {number} start
 * @param {number} size
 * @param {number} wait
 */
function read(start, size, wait) {
  while (unread?.length === 0) {
    if (wait) Atomics.wait(posted, 0, received);
    if (Atomics.load(posted, 0) === received) return 0;
    unread = receiveMessageOnPort(port)?.message;
    received += 1;
  }
  if (!unread) return END_OF_INPUT;
  const taken = unread.subarray(0, size);
  unread = unread.subarray(size);
  new Uint8Array(exports.memory.buffer, start).set(taken);
  return taken.length;
}

/**
 * @param {number} start
 * @param {number} length
 */
function write(start, length) {
  port.postMessage(new Uint8Array(exports.memory.buffer, start, length).slice());
}

const module = await compileModule(new URL('uci.wasm', import.meta.url));
const exports = await startModule(module, { read, write });
process.exit(exports.earshot_uci() ? 0 : 1);
