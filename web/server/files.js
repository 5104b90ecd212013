// Answers requests from a folder of static files.

import sirv from 'sirv';
import { buildOf } from '../offline/builds.js';

/** @import { IncomingMessage, ServerResponse } from 'node:http' */

const FOR_GOOD = 'public, max-age=31536000, immutable';
/** esbuild ends the name of a part that loads on demand with a hash of its content. */
const CHUNK = /-[A-Z2-7]{8}\.js$/;
const HIDDEN = /(\/|\\|%2f|%5c)(\.|%2e)/i;

/** sirv names no character set for these, and a host's page may have another. */
const TEXT_TYPES = Object.entries({
  'text/css': /\.css$/,
  'text/javascript': /\.js$/,
  'text/plain': /(\.txt|LICENSE)$/,
});

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {string} text
 */
export function refuse(response, status, text) {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

/**
 * @param {ServerResponse} response
 * @param {string} path
 */
function setHeaders(response, path) {
  const name = path.slice(path.lastIndexOf('/') + 1);
  // Other names hold no version, so browsers must ask each time or miss an update.
  response.setHeader('Cache-Control', buildOf(name) || CHUNK.test(name) ? FOR_GOOD : 'no-cache');
  const [type] = TEXT_TYPES.find(([, pattern]) => pattern.test(name)) ?? [];
  if (type) response.setHeader('Content-Type', `${type}; charset=utf-8`);
}

/**
 * @param {string} root
 * @returns {(request: IncomingMessage, response: ServerResponse) => void}
 */
export function serveFiles(root) {
  // With `dev`, sirv looks at the disk for each request, so the folder can be rebuilt meanwhile.
  const serve = sirv(root, { dev: true, etag: true, gzip: true, setHeaders });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return refuse(response, 405, 'Only GET and HEAD are allowed.');
    }
    const notFound = () => refuse(response, 404, 'There is no such page.');
    if (HIDDEN.test(request.url?.split('?')[0] ?? '')) return notFound();
    // No file is large enough to want in parts, and sirv throws at a range that runs backwards.
    delete request.headers.range;
    // Left alone, a file that cannot be read would end the process, and one half sent stay open.
    response.once('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    serve(request, response, notFound);
  };
}
