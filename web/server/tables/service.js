// Puts the parts of online tables together.

import { STATUS_CODES } from 'node:http';
import { join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadEngine } from '../../../wasm-bridge/engine.js';
import { LimitLog, log } from '../log.js';
import { Followers } from './followers.js';
import { Gate } from './gate.js';
import { Hall } from './hall.js';
import { LIMITS } from './limits.js';
import { Pacer } from './pacer.js';
import { Peer } from './peer.js';
import { openSqliteStorage } from './sqlite-storage.js';
import { Uptime } from './uptime.js';

/**
 * @import { IncomingMessage } from 'node:http'
 * @import { Duplex } from 'node:stream'
 */

/**
 * @typedef {object} TableOptions
 * @property {string} data The folder of the database, which is made if need be.
 * @property {string[]} [origins] Those whose pages may connect, besides the server's own.
 * @property {boolean} [proxy] Whether to believe X-Forwarded-For.
 * @property {Partial<import('./limits.js').Limits>} [limits]
 */

/** @typedef {Awaited<ReturnType<typeof openTables>>} Tables */

const SWEEP_SECONDS = 60;
/** After a crash, a game clock is given back at most this much. */
const MARK_MILLISECONDS = 500;

/**
 * @param {Duplex} stream
 * @param {number} status
 * @param {string} text
 */
function turnAway(stream, status, text) {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close`;
  stream.on('error', () => {});
  stream.end(`${head}\r\nContent-Type: text/plain\r\n\r\n${text}\n`, () => stream.destroy());
}

/**
 * Rejects with an Error that says why there can be no tables.
 * @param {string} root The built page, whose module is the referee.
 * @param {TableOptions} options
 */
export async function openTables(root, { data, origins = [], proxy = false, limits: chosen }) {
  if (join(resolve(data), sep).startsWith(join(resolve(root), sep)))
    throw new Error(`Anyone could download them from ${data}. Choose another folder with --data.`);
  const { WebSocketServer } = await import('ws').catch((cause) => {
    throw new Error('The package ws is not installed. Run: npm install ws', { cause });
  });
  const limits = { ...LIMITS, ...chosen };
  const engine = await loadEngine({ wasm: pathToFileURL(join(root, 'engine.wasm')) });
  const storage = await openSqliteStorage(resolve(data));
  const uptime = new Uptime(storage.began, (milliseconds) => {
    const seconds = (milliseconds / 1000).toFixed(1);
    log(`The server was held up for ${seconds} seconds, which no player is charged for.`);
    hall.correctClocks();
  });
  const limitLog = new LimitLog(limits);
  const followers = new Followers(engine, storage);
  const services = { engine, storage, limits, limitLog, uptime, followers, searches: new Pacer() };
  const hall = new Hall(services);
  const gate = new Gate({ limits, origins, proxy });
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.messageBytes,
    autoPong: false,
  });
  /** @type {Set<Peer>} */
  const peers = new Set();
  const sweep = () => {
    hall.expireIdle();
    gate.forgetQuiet();
    storage.mark(uptime.now());
  };
  const sweeper = setInterval(sweep, 1000 * Math.min(SWEEP_SECONDS, limits.idleSeconds));
  const mark = () => hall.hasRunningClock && storage.mark(uptime.now());
  const marker = setInterval(mark, MARK_MILLISECONDS);

  return {
    health: () => ({ ok: storage.isSound(), stored: storage.count(), connections: peers.size }),

    /** @type {(request: IncomingMessage, stream: Duplex, head: Buffer) => void} */
    upgrade(request, stream, head) {
      if (request.url?.split('?')[0] !== '/tables')
        return turnAway(stream, 404, 'The only WebSocket here is at /tables.');
      if (!gate.allowsOrigin(request))
        return turnAway(stream, 403, 'Pages of that origin may not connect. See --origin.');
      if (peers.size >= limits.connections) {
        limitLog.reached('connections');
        return turnAway(stream, 503, 'The server is full.');
      }
      const source = gate.sourceOf(request);
      if (!gate.admits(source)) {
        limitLog.reached('connectionsPerAddress');
        return turnAway(stream, 429, 'Your address has made too many connections.');
      }
      sockets.handleUpgrade(request, stream, head, async (socket) => {
        const peer = new Peer(socket, { stream, hall, services, source });
        peers.add(peer);
        if (source) source.open++;
        await peer.gone;
        peers.delete(peer);
        if (source) source.open--;
      });
    },

    async close() {
      clearInterval(sweeper);
      clearInterval(marker);
      sockets.close();
      for (const peer of peers) peer.dismiss();
      await Promise.all([...peers].map(({ gone }) => gone));
      storage.mark(uptime.now());
      uptime.stop();
      storage.close();
    },
  };
}
