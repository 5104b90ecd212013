import { Allowance } from './allowance.js';
import { Refusal } from './refusal.js';
import { readRequest } from './requests.js';

/**
 * @import { WebSocket } from 'ws'
 * @import { FromServer } from '../../online/messages.js'
 * @import { Request } from './requests.js'
 */

/** This many seconds' worth of messages may come at once. */
const BURST_SECONDS = 5;
/** So many messages past the rate are refused in words before the connection is cut. */
const WARNINGS = 20;
const GOING_AWAY = 1001;
const FAREWELL_MILLISECONDS = 1000;

/** One connection: it is held to the limits, and its requests are done in their order. */
export class Peer {
  #socket;
  #hall;
  #limits;
  #messages;
  #warnings = new Allowance(WARNINGS, BURST_SECONDS);
  /** @type {{ id: string, table: import('./table.js').Table } | null} */
  #at = null;
  #queue = Promise.resolve();
  #hasAnswered = true;

  /**
   * @param {WebSocket} socket
   * @param {object} parts
   * @param {import('node:stream').Duplex} parts.stream What the WebSocket runs on.
   * @param {import('./hall.js').Hall} parts.hall
   * @param {import('./limits.js').Limits} parts.limits
   * @param {import('./gate.js').Source | null} parts.source
   */
  constructor(socket, { stream, hall, limits, source }) {
    this.#socket = socket;
    this.#hall = hall;
    this.#limits = limits;
    this.source = source;
    const burst = BURST_SECONDS * limits.messagesPerSecond;
    this.#messages = new Allowance(burst, BURST_SECONDS);

    // Frames that never finish a message cost time too.
    const bytes = new Allowance(burst * limits.messageBytes, BURST_SECONDS);
    stream.on('data', ({ length }) => bytes.take(length) || this.cutOff());
    socket.on('message', (data) => this.#isInTime() && this.#receive(String(data)));
    socket.on('ping', (data) => this.#isInTime() && socket.pong(data));
    socket.on('pong', () => {
      if (this.#hasAnswered) this.#isInTime();
      this.#hasAnswered = true;
    });
    // The library has sent the reason, but would go on reading from a client that ignores it.
    socket.on('error', () => this.#cutOffSoon());
    // One for each connection, so that thousands are not asked in the same instant.
    const heartbeat = setInterval(() => this.#beat(), 1000 * limits.heartbeatSeconds);

    /** Resolves when it has closed and left its table. */
    this.gone = new Promise((resolve) => socket.once('close', resolve)).then(async () => {
      clearInterval(heartbeat);
      await this.#queue;
      await this.#at?.table.leave(this);
    });
  }

  /** @param {FromServer} message */
  send(message) {
    this.sendText(JSON.stringify(message));
  }

  /** @param {string} text */
  sendText(text) {
    if (!this.#isOpen) return;
    if (this.#socket.bufferedAmount > this.#limits.backlogBytes) this.cutOff();
    else this.#socket.send(text);
  }

  cutOff() {
    this.#socket.terminate();
  }

  dismiss() {
    this.#socket.close(GOING_AWAY, 'The server is stopping.');
    this.#cutOffSoon();
  }

  get #isOpen() {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #cutOffSoon() {
    setTimeout(() => this.cutOff(), FAREWELL_MILLISECONDS).unref();
  }

  #beat() {
    if (!this.#hasAnswered || !this.#at) return this.cutOff();
    this.#hasAnswered = false;
    this.#socket.ping();
  }

  #isInTime() {
    if (!this.#isOpen) return false;
    if (this.#messages.take()) return true;
    if (this.#warnings.take()) this.#refuse(new Refusal('too_fast', 'Too many messages at once.'));
    else this.cutOff();
    return false;
  }

  /** @param {string} text */
  #receive(text) {
    this.#queue = this.#queue
      .then(() => this.#do(readRequest(text)))
      .catch((error) => this.#refuse(error));
  }

  /** @param {Request} request */
  async #do(request) {
    const at = this.#at;
    if (request.type === 'ping') return this.send({ type: 'pong' });
    if (request.type === 'fact' || request.type === 'rematch') {
      if (!at) throw new Refusal('bad_fact', 'Join a table first.');
      return request.type === 'fact'
        ? at.table.play(this, request)
        : at.table.rematch(this, request);
    }
    if (at && (request.type === 'create' || request.table !== at.id))
      throw new Refusal('bad_message', 'A connection stays at one table.');
    this.#at = await (request.type === 'create'
      ? this.#hall.create(this, request)
      : this.#hall.join(this, request));
  }

  /** @param {unknown} error */
  #refuse(error) {
    if (error instanceof Refusal)
      return this.send({ type: 'refused', code: error.code, text: error.message });
    // A fault of ours. The page will come back and catch up, and other tables play on.
    console.error(error);
    this.cutOff();
  }
}
