import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { DIST } from '../../../ci/support/paths.js';
import { useShell } from './browser.js';

export const FOLDER = '/deep/games/chess/';
export const SCRIPT = `<script type="module" src="${FOLDER}embed.js"></script>`;
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const EVENTS = ['start', 'move', 'position', 'end', 'error', 'speech', 'sound'];

/** Someone else's site: strict about scripts, and wrong about the type of .wasm files. */
export async function startSite(test, files, policy = POLICY) {
  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    const ours = path.startsWith(FOLDER) && join(DIST, path.slice(FOLDER.length));
    const content = files[path] ?? (ours && (await readFile(ours).catch(() => null)));
    const type = TYPES[extname(path)] ?? 'text/plain';
    response.writeHead(content ? 200 : 404, {
      'Content-Security-Policy': policy,
      'Content-Type': `${type}; charset=utf-8`,
    });
    response.end(content || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><title>Host</title><body>${body}</body></html>`;

/** Runs in the page, and notes what a host would get. */
function noteEvents(types) {
  window.events = [];
  window.keys = [];
  for (const type of types) {
    document.addEventListener(`earshot-${type}`, ({ detail }) =>
      window.events.push({ type, ...detail }),
    );
  }
  for (const type of ['keydown', 'keypress', 'keyup']) {
    document.addEventListener(type, ({ key }) => window.keys.push(`${type} ${key}`));
  }
}

/** As `useBrowser`, for pages that are not ours: `open` takes an address, and `host` some HTML. */
export function useHosts() {
  const openInShell = useShell();

  async function open(test, address, { prepare, ...options } = {}) {
    const prepareHost = async (page) => {
      await page.addInitScript(noteEvents, EVENTS);
      await prepare?.(page);
    };
    const player = await openInShell(test, address, { ...options, prepare: prepareHost });
    const { page } = player;
    const events = (...types) =>
      page.evaluate((wanted) => window.events.filter(({ type }) => wanted.includes(type)), types);
    return Object.assign(player, { events, board: page.locator('earshot-chess') });
  }

  async function host(test, body, { files, policy, ...options } = {}) {
    const site = await startSite(test, { '/room/host.html': hostPage(body), ...files }, policy);
    return open(test, `${site}/room/host.html`, options);
  }

  return { open, host };
}
