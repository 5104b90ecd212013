import { once } from 'node:events';
import { createServer } from 'node:http';
import { isFromOwnPage, ownUrl, urlsForOthers } from './addresses.js';
import { refuse, serveFiles } from './files.js';
import { log, logUnexpected } from './log.js';
import { openTables } from './tables/service.js';

/** @import { TableOptions, Tables } from './tables/service.js' */

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/**
 * The answer of a route that is no file.
 * @param {import('node:http').IncomingMessage} request
 * @param {Tables | undefined} tables
 * @param {() => string[]} findAddresses
 */
function reportFor(request, tables, findAddresses) {
  const path = request.url?.split('?')[0];
  if (path === '/server.json' && tables) {
    const addresses = isFromOwnPage(request) ? findAddresses() : [];
    return { status: 200, body: { tables: true, ...(addresses.length > 0 && { addresses }) } };
  }
  if (path !== '/health') return undefined;
  const body = { ok: true, tables: Boolean(tables), ...tables?.health() };
  return { status: body.ok ? 200 : 503, body };
}

/**
 * Serves a folder, and online tables if asked to. Rejects with the system's error when it cannot
 * listen. If the tables cannot be had, it serves the folder alone and `whyNoTables` says why.
 * @param {object} options
 * @param {string} options.root
 * @param {number} [options.port] 0 takes any free port.
 * @param {string} [options.host]
 * @param {TableOptions} [options.tables]
 * @returns {Promise<{ url: string, addresses: string[], whyNoTables?: string,
 *   close: () => Promise<void> }>} Other devices can use the addresses.
 */
export async function startServer({ root, port = 0, host = '127.0.0.1', tables: wanted }) {
  /** @type {Tables | undefined} */
  let tables;
  let whyNoTables;
  try {
    tables = wanted && (await openTables(root, wanted));
  } catch (error) {
    whyNoTables = /** @type {Error} */ (error).message;
  }

  const bound = () => /** @type {import('node:net').AddressInfo} */ (server.address());
  // A laptop's addresses change while it runs.
  const findAddresses = () => (server.listening ? urlsForOthers(bound()) : []);
  const serveFile = serveFiles(root);
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const report = isRead && reportFor(request, tables, findAddresses);
    if (report) {
      const headers = { 'Cache-Control': 'no-store', 'Content-Type': 'application/json' };
      response.writeHead(report.status, headers).end(JSON.stringify(report.body));
      return;
    }
    try {
      serveFile(request, response);
    } catch (error) {
      logUnexpected(error);
      refuse(response, 500, 'That file could not be read.');
    }
  });
  if (tables) server.on('upgrade', tables.upgrade);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await tables?.close();
    throw error;
  }
  // Such as running out of file descriptors, which passes.
  server.on('error', (error) => log(error.message));

  const stop = async () => {
    const stopped = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([stopped, tables?.close()]);
  };
  /** @type {Promise<void> | undefined} */
  let stopping;
  return {
    url: ownUrl(bound()),
    addresses: findAddresses(),
    whyNoTables,
    close: () => (stopping ??= stop()),
  };
}
