// The real command in a process of its own, and people who connect to it.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import WebSocket from 'ws';
import { DIST } from '../../ci/support/paths.js';
import { PROTOCOL } from '../../web/online/messages.js';
import { ask, scratchFolder } from './support.js';

/** So that a test which waits for a message that never comes fails, and does not hang. */
const LIFE_MILLISECONDS = 120_000;

export const CURRENT = { protocol: PROTOCOL };

export const newToken = () => randomBytes(16).toString('hex');

/** Starts the command. It is killed when the test ends. */
export async function startCommand(context, options = {}) {
  const { data = scratchFolder(), limits = {}, flags = [], folder = DIST } = options;
  const words = Object.entries(limits).flatMap((limit) => ['--limit', limit.join('=')]);
  const parameters = [join(folder, 'cli.js'), '--port', '0', '--data', data, ...words, ...flags];
  const child = spawn(process.execPath, parameters, {
    timeout: LIFE_MILLISECONDS,
    killSignal: 'SIGKILL',
  });
  const closed = once(child, 'close');
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  /** Gives the exit code and all that it wrote to standard error. */
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    const [code] = await closed;
    // A busy machine holds any process up.
    return { code, complaints: complaints.replace(/^.* was held up .*\n/gm, '') };
  };
  /** Waits until it has logged that. */
  const logs = async (pattern) => {
    while (!pattern.test(complaints) && child.stderr.readable)
      await Promise.race([once(child.stderr, 'data'), closed]);
    assert.match(complaints, pattern);
  };
  context?.after(() => stop('SIGKILL'));
  const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
  const url = /http:\S+/.exec(printed)?.[0] ?? assert.fail(complaints);
  const get = async (path) => JSON.parse((await ask(url, path)).body);
  return { url, data, child, stop, get, logs, printed: String(printed) };
}

export const socketAddress = ({ url }) => `${url.replace('http', 'ws')}tables`;

/** One connection, whose messages are read in their order. It names no protocol unless told to. */
export class Guest {
  #inbox = [];
  #wake = () => {};

  static async connect(server, { token = newToken(), name = '', protocol, ...options } = {}) {
    const person = { token, name, protocol };
    const guest = new Guest(new WebSocket(socketAddress(server), options), person);
    await once(guest.socket, 'open');
    return guest;
  }

  constructor(socket, person) {
    this.socket = socket;
    this.person = person;
    socket.on('error', () => {});
    socket.on('message', (text) => {
      this.#inbox.push(JSON.parse(text));
      this.#wake();
    });
    /** Gives the close code. */
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('close', () => this.#wake());
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** The next message, which must be of that type if one is named. Null once it has closed. */
  async next(type) {
    while (this.#inbox.length === 0 && this.socket.readyState !== WebSocket.CLOSED)
      await new Promise((resolve) => (this.#wake = resolve));
    const message = this.#inbox.shift() ?? null;
    if (type) assert.equal(message?.type, type, JSON.stringify(message));
    if (message?.type === 'table') {
      const { table, game, seat, snapshot } = message;
      Object.assign(this, {
        table,
        game,
        seat,
        seq: snapshot.seq,
        save: JSON.parse(snapshot.save),
      });
    }
    if (message?.type === 'fact') this.seq = message.fact.seq;
    return message;
  }

  /** The next message of that type, passing over others. */
  async find(type, isWanted = () => true) {
    for (;;) {
      const message = (await this.next()) ?? assert.fail(`It closed before a ${type} came.`);
      if (message.type === type && isWanted(message)) return message;
    }
  }

  /** All that has come and is unread. The answer to a ping follows whatever was due. */
  async drain() {
    this.send({ type: 'ping' });
    const messages = [];
    for (let message; (message = await this.next()).type !== 'pong';) messages.push(message);
    return messages;
  }

  create(options = {}, color = 'white') {
    this.send({ type: 'create', options, color, ...this.person });
    return this.next();
  }

  join(table = this.table) {
    this.send({ type: 'join', table, ...this.person });
    return this.next();
  }

  propose(fact) {
    this.send({
      type: 'fact',
      game: this.game,
      fact: { seq: this.seq + 1, by: this.seat, ...fact },
    });
  }

  async refusal() {
    return (await this.next('refused')).code;
  }

  leave() {
    this.socket.close();
    return this.closed;
  }
}

/** Connects and joins, as a new person or as one who was here before. */
export async function arrive(server, table, person) {
  const guest = await Guest.connect(server, person);
  const answer = await guest.join(table);
  assert.equal(answer.type, 'table', JSON.stringify(answer));
  return guest;
}

/** A game that has begun, with nothing unread. */
export async function seatTwo(server, options, both) {
  const white = await Guest.connect(server, { name: 'Ana', ...both });
  const { table } = await white.create(options);
  const black = await arrive(server, table, { name: 'Boris', ...both });
  await white.next('presence');
  await white.next('table');
  return { white, black, table };
}

/** Proposes a fact, and gives it as the actor and each of the others receive it. */
export async function act(actor, fact, ...others) {
  actor.propose(typeof fact === 'string' ? { type: 'move', move: fact } : fact);
  const message = await actor.next('fact');
  for (const other of others) assert.deepEqual(await other.next('fact'), message);
  return message.fact;
}

/** Plays moves in turn, the first by the first guest. */
export async function playMoves(first, second, moves) {
  for (const [index, move] of moves.split(' ').entries())
    await (index % 2 ? act(second, move, first) : act(first, move, second));
}
