import { Worker } from 'node:worker_threads';

/** Joins standard input and output to the UCI engine, which searches in a worker. */
export function runUci() {
  const posted = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(new URL('uci-worker.js', import.meta.url), { workerData: { posted } });

  /** @param {Uint8Array | null} bytes */
  function post(bytes) {
    worker.postMessage(bytes);
    Atomics.add(posted, 0, 1);
    Atomics.notify(posted, 0);
  }
  process.stdin.on('data', post).on('end', () => post(null));
  // The program at the other end has gone, and nobody is left to tell.
  process.stdout.on('error', () => process.exit());
  worker.on('message', (bytes) => process.stdout.write(bytes));
  worker.on('exit', (code) => {
    process.exitCode = code;
    process.stdin.destroy();
  });
}
