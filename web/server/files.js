// Answers requests from a folder of static files.

import { readFile, realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

/** @import { IncomingMessage, ServerResponse } from 'node:http' */

const compress = promisify(gzip);

/** @type {Record<string, string>} */
const TYPES = {
  '': 'text/plain; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * The decoded path of a request, or undefined when it is malformed.
 * @param {string} target
 */
function decodePath(target) {
  try {
    const path = decodeURIComponent(target.split('?')[0]);
    return path.startsWith('/') && !path.includes('\0') ? path : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The file that a path names, unless it is hidden or, once links are followed, outside the root.
 * @param {string} root
 * @param {string} path
 */
async function findFile(root, path) {
  if (/[/\\]\./.test(path)) return undefined;
  try {
    const file = await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path));
    if (!file.startsWith(join(await realpath(root), sep))) return undefined;
    const facts = await stat(file);
    return facts.isFile() ? { file, tag: `W/"${facts.size}-${facts.mtimeMs}"` } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string | undefined} header */
function listedIn(header) {
  return (header ?? '').split(',').map((item) => item.replaceAll(' ', ''));
}

/** @param {IncomingMessage} request */
function acceptsGzip({ headers }) {
  return listedIn(headers['accept-encoding']).some((item) => {
    const [coding, weight = '1'] = item.toLowerCase().split(';q=');
    return coding === 'gzip' && Number(weight) > 0;
  });
}

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {string} text
 */
export function refuse(response, status, text) {
  response.writeHead(status, { 'Content-Type': TYPES['.txt'] }).end(`${text}\n`);
}

/**
 * @param {string} root
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 */
export async function serveFile(root, request, response) {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return refuse(response, 405, 'Only GET and HEAD are allowed.');
  }
  const path = decodePath(request.url ?? '');
  if (!path) return refuse(response, 400, 'That address is malformed.');
  const found = await findFile(root, path);
  if (!found) return refuse(response, 404, 'There is no such page.');

  // Some names hold no version, so browsers must ask each time or miss an update.
  const caching = { 'Cache-Control': 'no-cache', ETag: found.tag, Vary: 'Accept-Encoding' };
  if (listedIn(request.headers['if-none-match']).includes(found.tag)) {
    response.writeHead(304, caching).end();
    return;
  }
  const content = await readFile(found.file);
  const isCompressed = acceptsGzip(request);
  const body = isCompressed ? await compress(content) : content;
  response.writeHead(200, {
    ...caching,
    ...(isCompressed && { 'Content-Encoding': 'gzip' }),
    'Content-Length': body.length,
    'Content-Type': TYPES[extname(found.file)] ?? 'application/octet-stream',
  });
  response.end(body);
}
