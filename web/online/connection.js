/** @import { FromServer, ToServer } from './messages.js' */

const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 5000;
/** A dead connection can look open for minutes, so one that is silent this long is asked. */
const QUIET_MILLISECONDS = 10_000;

/** A WebSocket to the page's server that opens again whenever it is lost. */
export class Connection {
  #listeners;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {object} listeners
   * @param {() => void} listeners.onOpen
   * @param {(message: FromServer) => void} listeners.onMessage
   * @param {() => void} listeners.onLost Also when an attempt fails.
   */
  constructor(listeners) {
    this.#listeners = listeners;
    this.#open();
  }

  /** @param {ToServer} message Dropped if the connection is down. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  #open() {
    const address = new URL('tables', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = (this.#socket = new WebSocket(address));
    /** @type {(type: string, listener: (event: any) => void) => void} */
    const on = (type, listener) =>
      socket.addEventListener(type, (event) => socket === this.#socket && listener(event));
    on('open', this.#listeners.onOpen);
    on('close', () => this.#retry());
    on('message', ({ data }) => {
      this.#watch();
      const message = JSON.parse(data);
      if (message.type === 'table') this.#failures = 0;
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

  #retry() {
    this.close();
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
