import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, before } from 'node:test';
import { DIST } from '../../../ci/support/paths.js';
import { launchShell } from './browser.js';
import { Player, eavesdrop } from './player.js';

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
  let browser;
  before(async () => (browser = await launchShell()));
  after(() => browser?.close());

  async function open(test, address, { prepare, ...options } = {}) {
    const viewport = { width: 1280, height: 720 };
    const context = await browser.newContext({ viewport, ...options });
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.addInitScript(eavesdrop);
    await page.addInitScript(noteEvents, EVENTS);
    await prepare?.(page);
    await page.goto(address);
    const events = (...types) =>
      page.evaluate((wanted) => window.events.filter(({ type }) => wanted.includes(type)), types);
    return Object.assign(new Player(page), { events, board: page.locator('earshot-chess') });
  }

  async function host(test, body, { files, policy, ...options } = {}) {
    const site = await startSite(test, { '/room/host.html': hostPage(body), ...files }, policy);
    return open(test, `${site}/room/host.html`, options);
  }

  return { open, host };
}
