/** @import { FromServer, ToServer } from './messages.js' */

const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 5000;
/** A dead connection can look open for minutes, so one that is silent this long is asked. */
const QUIET_MILLISECONDS = 10_000;
/** A phone drops the connection of a page that is out of sight, and does not say so. */
const WAKING_MILLISECONDS = 1500;

/** A WebSocket to a server's tables that opens again whenever it is lost. */
export class Connection {
  #listeners;
  #address;
  #lifetime = new AbortController();
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} server
   * @param {object} listeners
   * @param {() => void} listeners.onOpen
   * @param {(message: FromServer) => void} listeners.onMessage
   * @param {() => void} listeners.onLost Also when an attempt fails.
   */
  constructor(server, listeners) {
    const { signal } = this.#lifetime;
    this.#address = new URL('tables', server).href.replace('http', 'ws');
    const wake = () => document.hidden || this.#wake();
    document.addEventListener('visibilitychange', wake, { signal });
    window.addEventListener('online', wake, { signal });
    this.#listeners = listeners;
    this.#open();
  }

  /** @param {ToServer} message Dropped if the connection is down. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#lifetime.abort();
    this.#drop();
  }

  #drop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.#address));
    /** @type {(type: string, listener: (event: any) => void) => void} */
    const on = (type, listener) =>
      socket.addEventListener(type, (event) => socket === this.#socket && listener(event));
    on('open', this.#listeners.onOpen);
    on('close', () => this.#retry());
    on('message', ({ data }) => {
      this.#watch();
      const message = JSON.parse(data);
      if (message.type === 'table' || message.type === 'list') this.#failures = 0;
      this.#listeners.onMessage(message);
    });
    this.#watch();
  }

  #watch() {
    this.#after(QUIET_MILLISECONDS, () => {
      this.send({ type: 'ping' });
      this.#after(QUIET_MILLISECONDS, () => this.#retry());
    });
  }

  #wake() {
    this.#failures = 0;
    if (!this.#socket) return this.#open();
    this.send({ type: 'ping' });
    return this.#after(WAKING_MILLISECONDS, () => this.#retry());
  }

  #retry() {
    this.#drop();
    const longest = FIRST_RETRY_MILLISECONDS * 2 ** this.#failures++;
    // By chance, so that the pages of a restarted server do not all come at once.
    const wait = Math.min(longest, LONGEST_RETRY_MILLISECONDS) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#open());
    this.#listeners.onLost();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} callback
   */
  #after(milliseconds, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, milliseconds);
  }
}
