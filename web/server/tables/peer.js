import { MOST_LISTED } from '../../online/messages.js';
import { logUnexpected } from '../log.js';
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
/** A list reads many tables, so it counts for more than one message. */
const MESSAGES_IN_A_LIST = 10;
const GOING_AWAY = 1001;
const FAREWELL_MILLISECONDS = 1000;

/** One connection: it is held to the limits, and its requests are done in their order. */
export class Peer {
  #socket;
  #hall;
  #services;
  #messages;
  #warnings = new Allowance(WARNINGS, BURST_SECONDS);
  /** @type {{ id: string, table: import('./table.js').Table } | null} */
  #at = null;
  #queue = Promise.resolve();
  #hasListed = false;
  #hasAnswered = true;
  /** The uptime of the latest ping, or of the connection's start. */
  #askedAt;
  /** In milliseconds, as the latest answer to a ping has shown it. */
  roundTrip = 0;

  /**
   * @param {WebSocket} socket
   * @param {object} parts
   * @param {import('node:stream').Duplex} parts.stream What the WebSocket runs on.
   * @param {import('./hall.js').Hall} parts.hall
   * @param {import('./referee.js').Services} parts.services
   * @param {import('./gate.js').Source | null} parts.source
   */
  constructor(socket, { stream, hall, services, source }) {
    const { limits, uptime, followers } = services;
    this.#socket = socket;
    this.#hall = hall;
    this.#services = services;
    this.#askedAt = uptime.now();
    this.source = source;
    const burst = BURST_SECONDS * limits.messagesPerSecond;
    this.#messages = new Allowance(burst, BURST_SECONDS);

    // Frames that never finish a message cost time too.
    const bytes = new Allowance(burst * limits.messageBytes, BURST_SECONDS);
    stream.on('data', ({ length }) => bytes.take(length) || this.#cutOffFor('messagesPerSecond'));
    socket.on('message', (data) => this.#isInTime() && this.#receive(String(data)));
    socket.on('ping', (data) => this.#isInTime() && socket.pong(data));
    socket.on('pong', () => {
      if (this.#hasAnswered) this.#isInTime();
      else this.roundTrip = uptime.now() - this.#askedAt;
      this.#hasAnswered = true;
    });
    socket.on('error', (/** @type {NodeJS.ErrnoException} */ { code }) => {
      if (code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') this.#logLimit('messageBytes');
      // The library has sent the reason, but would go on reading from a client that ignores it.
      this.#cutOffSoon();
    });
    // One for each connection, so that thousands are not asked in the same instant.
    const heartbeat = setInterval(() => this.#beat(), 1000 * limits.heartbeatSeconds);

    /** Resolves when it has closed and left its table. */
    this.gone = new Promise((resolve) => socket.once('close', resolve)).then(async () => {
      clearInterval(heartbeat);
      await this.#queue;
      followers.forget(this);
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
    if (this.#socket.bufferedAmount > this.#services.limits.backlogBytes)
      this.#cutOffFor('backlogBytes');
    else this.#socket.send(text);
  }

  /** Measures the round trip. A browser answers by itself, and the page has no say in it. */
  ping() {
    if (!this.#hasAnswered || !this.#isOpen) return;
    this.#hasAnswered = false;
    this.#askedAt = this.#services.uptime.now();
    this.#socket.ping();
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

  /** @param {keyof import('./limits.js').Limits} limit */
  #logLimit(limit) {
    this.#services.limitLog.reached(limit, this.#at?.id);
  }

  /** @param {keyof import('./limits.js').Limits} limit */
  #cutOffFor(limit) {
    if (this.#isOpen) this.#logLimit(limit);
    this.cutOff();
  }

  #beat() {
    const { limits, uptime } = this.#services;
    if (this.#hasAnswered && (this.#at || this.#hasListed)) return this.ping();
    // After a pause of ours, the answer may be waiting to be read, and a move with it.
    const hadTime = uptime.now() - this.#askedAt >= (1000 * limits.heartbeatSeconds) / 2;
    if (hadTime) this.#cutOffFor('heartbeatSeconds');
  }

  #isInTime(messages = 1) {
    if (!this.#isOpen) return false;
    if (this.#messages.take(messages)) return true;
    this.#logLimit('messagesPerSecond');
    if (this.#warnings.take()) this.#refuse(new Refusal('too_fast', 'Too many messages at once.'));
    else this.cutOff();
    return false;
  }

  /** @param {string} text */
  #receive(text) {
    const arrival = this.#services.uptime.now();
    this.#queue = this.#queue
      .then(() => this.#do(readRequest(text), arrival))
      .catch((error) => this.#refuse(error));
  }

  /**
   * @param {Request} request
   * @param {number} arrival In uptime.
   */
  #do(request, arrival) {
    const at = this.#at;
    if (request.type === 'ping') return this.send({ type: 'pong' });
    if (request.type === 'list') return this.#list(request);
    if (request.type === 'create' || request.type === 'join') return this.#sit(request);
    if (!at) throw new Refusal('bad_fact', 'Join a table first.');
    if (request.type === 'fact') return at.table.play(this, request, arrival);
    if (request.type === 'rematch') return at.table.rematch(this, request);
    if (request.type === 'freeSeat') return at.table.freeSeat(this, request);
    if (request.type === 'startClock') return at.table.startClock(this, request);
    return at.table.say(this, request);
  }

  /** @param {Extract<Request, { type: 'list' }>} request */
  #list({ tables }) {
    if (!this.#isInTime((MESSAGES_IN_A_LIST * tables.length) / MOST_LISTED)) return;
    this.#hasListed = true;
    this.#services.followers.follow(this, tables);
  }

  /** @param {Extract<Request, { type: 'create' | 'join' }>} request */
  async #sit(request) {
    const at = this.#at;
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
    logUnexpected(error, this.#at?.id);
    this.cutOff();
  }
}
