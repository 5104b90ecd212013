// Gives the page's code names that belong to one build, so that no cache or host can mix two.

import { createHash } from 'node:crypto';
import { BUILD_ID_LENGTH } from '../../web/offline/builds.js';

/** @import { Files } from './bundle.js' */

const PAGE = 'index.html';
const WORKER = 'service-worker.js';
/** These are never kept: the server answers for the second itself. */
const UNKEPT = [WORKER, 'server.json'];
const QUOTED_NAME = /(?<=["'`](?:\.\/)?)[\w-][\w.-]*(?=["'`])/g;

/** @param {string} name */
const isText = (name) => /\.(html|js|css|webmanifest)$/.test(name);

/**
 * The rest keep their addresses, by which a browser knows an installed app and its icons.
 * @param {string} name
 */
const isCode = (name) => /\.(js|css|json|wasm|bin)$/.test(name);

/**
 * The page, the files that it names, the files that they name, and so on.
 * @param {Files} files
 */
function filesOfPage(files) {
  /** @type {Files} */
  const found = new Map();
  /** @param {string} name */
  const follow = (name) => {
    const content = files.get(name);
    if (!content || found.has(name) || UNKEPT.includes(name)) return;
    found.set(name, content);
    if (isText(name)) String(content).match(QUOTED_NAME)?.forEach(follow);
  };
  follow(PAGE);
  return found;
}

/** @param {Buffer} content */
const integrityOf = (content) => `sha256-${createHash('sha256').update(content).digest('base64')}`;

/**
 * The page's code under this build's names, then the page and the service worker that use them.
 * @param {Files} files All that was built.
 * @returns {Files}
 */
export function stampSite(files) {
  const sources = filesOfPage(files);
  const worker = String(files.get(WORKER));
  const hash = createHash('sha256').update(worker);
  for (const [name, content] of sources) hash.update(name).update(content);
  const id = hash.digest('hex').slice(0, BUILD_ID_LENGTH);

  /** @param {string} name */
  const stamp = (name) => (sources.has(name) && isCode(name) ? `${id}.${name}` : name);
  /** @type {Files} */
  const site = new Map();
  for (const [name, content] of [...sources].reverse()) {
    const text = isText(name) && String(content).replace(QUOTED_NAME, stamp);
    site.set(stamp(name), text ? Buffer.from(text) : content);
  }
  const hashes = Object.fromEntries([...site].map(([name, bytes]) => [name, integrityOf(bytes)]));
  return site.set(WORKER, Buffer.from(`self.BUILD=${JSON.stringify({ id, hashes })};${worker}`));
}
