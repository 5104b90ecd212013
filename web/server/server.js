import { once } from 'node:events';
import { createServer } from 'node:http';
import { refuse, serveFile } from './files.js';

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

/**
 * Serves a folder. Rejects with the system's error when it cannot listen.
 * @param {{ root: string, port?: number, host?: string }} options Port 0 takes any free port.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function startServer({ root, port = 0, host = '127.0.0.1' }) {
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    serveFile(root, request, response).catch((error) => {
      console.error(error);
      refuse(response, 500, 'That file could not be read.');
    });
  });
  await once(server.listen(port, host), 'listening');
  return {
    url: urlOf(/** @type {import('node:net').AddressInfo} */ (server.address())),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
