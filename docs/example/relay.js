// The example's server: one table, and no chess. Run it with `node docs/example/relay.js [port]`.
// A name stands in for a real site's account, so whoever gives a player's name gets that seat.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { WebSocketServer } from 'ws';
import { serveFiles } from '../../web/server/files.js';

const SITE = fileURLToPath(new URL('.', import.meta.url));
const CHESS = fileURLToPath(new URL('../../dist', import.meta.url));
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const MOST_BYTES = 200_000;

class Table {
  /** By socket: `{ name, seat }`. */
  guests = new Map();
  options = {};
  snapshot;
  /** Those that the snapshot does not hold yet. */
  facts = [];

  hear(socket, packet) {
    const guest = this.guests.get(socket);
    if (!guest) return packet.type === 'join' && this.join(socket, String(packet.name).trim());
    if (packet.type === 'catch_up') return this.show(socket);
    if (packet.type === 'who') {
      const names = [...this.guests.values()].map(({ name, seat }) => `${name}, ${seat}.`);
      return send(socket, { type: 'speak', text: names.join(' ') });
    }
    if (guest.seat === 'spectator') return;
    if (packet.type === 'fact') {
      // All that a relay must do: name the sender, and pass it to everyone in one order.
      const fact = { ...packet.fact, by: guest.seat };
      this.facts.push(fact);
      this.tellAll({ type: 'fact', fact });
    } else if (packet.type === 'snapshot' && packet.snapshot.seq > (this.snapshot?.seq ?? -1)) {
      this.snapshot = packet.snapshot;
      this.facts = this.facts.filter(({ seq }) => seq > this.snapshot.seq);
    }
  }

  join(socket, name) {
    const { options } = this;
    const wasFull = Boolean(options.black);
    const seat =
      ['white', 'black'].find((color) => (options[color] ?? name) === name) ?? 'spectator';
    if (seat !== 'spectator') options[seat] = name;
    this.guests.set(socket, { name, seat });
    this.tellAll({ type: 'speak', text: `${name} joins as ${seat}.` });
    if (wasFull) this.show(socket);
    else if (options.black) for (const each of this.guests.keys()) this.show(each);
  }

  leave(socket) {
    const guest = this.guests.get(socket);
    this.guests.delete(socket);
    if (guest) this.tellAll({ type: 'speak', text: `${guest.name} leaves.` });
  }

  show(socket) {
    const { options, snapshot, facts } = this;
    send(socket, { type: 'table', seat: this.guests.get(socket).seat, options, snapshot, facts });
  }

  tellAll(packet) {
    for (const socket of this.guests.keys()) send(socket, packet);
  }
}

const send = (socket, packet) => socket.send(JSON.stringify(packet));

export async function startExample(port = 0) {
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', POLICY);
    const isChess = request.url.startsWith('/chess/');
    if (isChess) request.url = request.url.slice('/chess'.length);
    serveFiles(isChess ? CHESS : SITE)(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  const table = new Table();
  const verifyClient = (client) => client.origin === origin;
  const sockets = new WebSocketServer({ server, maxPayload: MOST_BYTES, verifyClient });
  sockets.on('connection', (socket) => {
    socket.on('error', () => socket.terminate());
    socket.on('close', () => table.leave(socket));
    socket.on('message', (data) => {
      try {
        table.hear(socket, JSON.parse(data));
      } catch {
        socket.close(1008, 'That packet is malformed.');
      }
    });
  });

  const dropAll = () => sockets.clients.forEach((socket) => socket.terminate());
  async function close() {
    dropAll();
    server.close().closeAllConnections();
    await once(server, 'close');
  }
  return { url: `${origin}/`, dropAll, close };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log((await startExample(Number(process.argv[2] ?? 0))).url);
}
