/**
 * @import { Engine } from '../../wasm-bridge/engine.js'
 * @import { SearchRequest } from '../../wasm-bridge/types.js'
 * @typedef {{ revision: number, move: string | null }} Found
 * @typedef {{ revision: number, request: SearchRequest, onFound: (found: Found) => void }} Job
 */

// A worker that the browser kills sends no event: silence is the only sign.
const PATIENCE_MILLISECONDS = 8000;
// Few enough to stay well under the 50 ms at which a page feels stuck.
const FALLBACK_NODES = 4000;

/** Runs one search at a time in a worker, or briefly on this thread once the worker has failed. */
export class Searcher {
  #engine;
  #onFailure;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Job | null} */
  #job = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #failed = false;

  /**
   * @param {Engine} engine
   * @param {() => void} onFailure Called at most once.
   */
  constructor(engine, onFailure) {
    this.#engine = engine;
    this.#onFailure = onFailure;
  }

  /** @param {Job} job */
  search(job) {
    this.cancel();
    this.#job = job;
    if (this.#failed) {
      this.#timer = setTimeout(() => this.#searchHere());
      return;
    }
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage({ revision: job.revision, request: job.request });
      this.#timer = setTimeout(() => this.#fail(), PATIENCE_MILLISECONDS);
    } catch {
      // Later, so that the news comes after the move that led to this search.
      this.#timer = setTimeout(() => this.#fail());
    }
  }

  /** A busy worker reads no messages, so ending it is the only way to stop its search. */
  cancel() {
    if (this.#job) this.close();
  }

  close() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = null;
    this.#job = null;
  }

  #startWorker() {
    const worker = new Worker(new URL('search-worker.js', import.meta.url), { type: 'module' });
    const fail = () => worker === this.#worker && this.#fail();
    worker.addEventListener('error', fail);
    worker.addEventListener('messageerror', fail);
    worker.addEventListener('message', ({ data }) => {
      if (data.error !== undefined) fail();
      else if (worker === this.#worker) this.#finish(data.revision, data.result.move);
    });
    worker.postMessage({ module: this.#engine.module });
    return worker;
  }

  /**
   * @param {number} revision
   * @param {string | null} move
   */
  #finish(revision, move) {
    const job = this.#job;
    clearTimeout(this.#timer);
    this.#job = null;
    job?.onFound({ revision, move });
  }

  #fail() {
    const job = this.#job;
    this.close();
    this.#failed = true;
    this.#onFailure();
    if (job) this.search(job);
  }

  #searchHere() {
    const { revision, request } = /** @type {Job} */ (this.#job);
    this.#finish(revision, this.#engine.search({ ...request, nodes: FALLBACK_NODES }).move);
  }
}
