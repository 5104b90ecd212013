import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { DIST } from '../../../ci/support/paths.js';
import { startServer } from '../../../web/server/server.js';
import { launchChromium } from '../../cross-browser/support/puppeteer.js';
import { Desktop } from './desktop.js';
import { Listener } from './listener.js';
import { Orca } from './orca.js';
import { takeTurn } from './turn.js';

/**
 * Runs Orca and a Chromium window for the calling test file. Gives `visit`, which opens the page for
 * one test with the parameters of a link, or at an address, and fails that test on any uncaught error.
 */
export function useOrca() {
  let endTurn, server, desktop, orca, browser, page;
  const faults = [];

  before(async () => {
    endTurn = await takeTurn();
    server = await startServer({ root: DIST });
    desktop = new Desktop();
    await desktop.open();
    orca = new Orca(desktop);
    await orca.idle();
    const options = {
      headless: false,
      env: { ...desktop.environment, ACCESSIBILITY_ENABLED: '1' },
      // As an app it has no address bar, which would take the focus and then the keys.
      args: ['--force-renderer-accessibility', '--start-maximized', `--app=${server.url}`],
      ignoreDefaultArgs: ['about:blank'],
    };
    await orca.follow(async () => (browser = await launchChromium(options)));
    [page] = await browser.pages();
    page.on('pageerror', ({ message }) => faults.push(message));
  });

  after(async () => {
    try {
      await browser?.close();
    } finally {
      await desktop?.close();
      await server?.close();
      endTurn?.();
    }
  });

  async function visit(test, parameters, preferences = {}) {
    test.after(() => assert.deepEqual(faults.splice(0), []));
    await page.evaluate(storeOnly, preferences);
    if (typeof parameters === 'string') {
      const arriving = new Listener(desktop, orca);
      await orca.follow(() => page.goto(parameters));
      return arriving;
    }
    await orca.follow(() => page.goto(server.url));
    const listener = new Listener(desktop, orca);
    // Not by a link: if the focus moves while Orca takes in a page, it may stay in browse mode.
    await page.$eval('earshot-chess', (element, given) => element.start(given), parameters);
    if (parameters.opponent) await listener.hear(/New game/);
    return listener;
  }

  /** Opens a site that is not ours. */
  visit.site = async (test, address) => {
    test.after(() => assert.deepEqual(faults.splice(0), []));
    await orca.follow(() => page.goto(address));
    return new Listener(desktop, orca);
  };
  visit.page = () => page;
  return visit;
}

/** Runs in the page, so that no test inherits the settings or the game of another. */
async function storeOnly(preferences) {
  document.querySelector('earshot-chess')?.remove();
  await new Promise((done) => (indexedDB.deleteDatabase('earshot-chess.backup').onsuccess = done));
  localStorage.clear();
  for (const [name, value] of Object.entries(preferences)) {
    localStorage.setItem(`earshot-chess.${name}`, JSON.stringify(value));
  }
}
