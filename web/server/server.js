import { once } from 'node:events';
import { createServer } from 'node:http';
import { refuse, serveFiles } from './files.js';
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
 * An address that a browser can open; "every interface" is not one.
 * @param {import('node:net').AddressInfo} bound
 */
function urlOf({ address, family, port }) {
  const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address;
  return `http://${family === 'IPv6' ? `[${host}]` : host}:${port}/`;
}

/** @param {import('node:http').IncomingMessage} request */
const pathOf = ({ url = '' }) => url.split('?')[0];

/**
 * The answer of a route that is no file.
 * @param {string} path
 * @param {Tables | undefined} tables
 */
function reportAt(path, tables) {
  if (path === '/server.json' && tables) return { status: 200, body: { tables: true } };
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
 * @returns {Promise<{ url: string, whyNoTables?: string, close: () => Promise<void> }>}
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

  const serveFile = serveFiles(root);
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const report = isRead && reportAt(pathOf(request), tables);
    if (report) {
      const headers = { 'Cache-Control': 'no-store', 'Content-Type': 'application/json' };
      response.writeHead(report.status, headers).end(JSON.stringify(report.body));
      return;
    }
    try {
      serveFile(request, response);
    } catch (error) {
      console.error(error);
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
  server.on('error', (error) => console.error(error.message));

  const stop = async () => {
    const stopped = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([stopped, tables?.close()]);
  };
  /** @type {Promise<void> | undefined} */
  let stopping;
  return {
    url: urlOf(/** @type {import('node:net').AddressInfo} */ (server.address())),
    whyNoTables,
    close: () => (stopping ??= stop()),
  };
}
