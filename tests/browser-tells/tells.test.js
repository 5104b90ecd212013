// What Chromium and Firefox hand to any screen reader. docs/accessibility.md says what NVDA makes of it.
import assert from 'node:assert/strict';
import { createInterface } from 'node:readline';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DIST } from '../../ci/support/paths.js';
import { startServer } from '../../web/server/server.js';
import { MERGE_MILLISECONDS, QUIET_MILLISECONDS } from '../../web/speech/announcer.js';
import { eavesdrop } from '../browser/support/player.js';
import { launchChromium, launchFirefox } from '../cross-browser/support/puppeteer.js';
import { Desktop } from '../screen-reader/support/desktop.js';
import { seededRandom } from '../support/random.js';

const LISTENER = fileURLToPath(new URL('support/listener.py', import.meta.url));
const BLANK = '\u00a0';
const LAUNCHERS = {
  Chromium: (env) =>
    launchChromium({ headless: false, env, args: ['--force-renderer-accessibility'] }),
  Firefox: (env) => launchFirefox({ headless: false, env }),
};

/** A game between friends, on a desktop of its own. `told` is what the browser has told so far. */
async function visit(t, browserName) {
  const server = await startServer({ root: DIST });
  const desktop = new Desktop();
  const opened = { browser: null };
  t.after(async () => {
    await opened.browser?.close();
    await Promise.all([desktop.close(), server.close()]);
  });
  await desktop.open();
  const told = [];
  const { stdio } = desktop.start('/usr/bin/python3', [LISTENER]);
  createInterface({ input: stdio[3] }).on('line', (line) => told.push(JSON.parse(line)));
  await desktop.until(() => told.length > 0, 'the listener');
  const env = { ...desktop.environment, ACCESSIBILITY_ENABLED: '1', GNOME_ACCESSIBILITY: '1' };
  opened.browser = await LAUNCHERS[browserName](env);
  const page = await opened.browser.newPage();
  await page.goto(`${server.url}?opponent=local`);
  await page.bringToFront();
  await page.locator('[data-square=e2]').click();
  const cell = (name) =>
    desktop.until(
      () => told.find((each) => each.cell?.name === name)?.cell,
      `the focus on ${name}`,
    );
  await page.keyboard.press('ArrowUp');
  return { page, told, desktop, square: await cell('E3') };
}

/** NVDA says a cell's row and column unless it has these texts, and "not selected" if it could be. */
function assertLabelAlone({ states, attributes }) {
  assert.deepEqual([attributes.rowtext, attributes.coltext], [BLANK, BLANK]);
  assert.ok(states.includes('focusable') && !states.includes('selectable'), String(states));
}

describe('a browser tells', { concurrency: true }, () => {
  test('in Firefox, of a square its label alone', async (t) => {
    assertLabelAlone((await visit(t, 'Firefox')).square);
  });

  test('in Chromium, the same, and of no old message in 200 keys at any pace', async (t) => {
    const { page, told, desktop, square } = await visit(t, 'Chromium');
    assertLabelAlone(square);
    // Once the region is empty, all that the click and the start said has been told.
    await page.waitForSelector('[role=log] > div');
    await page.waitForSelector('[role=log]:empty');
    await page.evaluate(eavesdrop);
    told.length = 0;
    const random = seededRandom(1);
    const emptying = [-20, 10].map((offset) => QUIET_MILLISECONDS + MERGE_MILLISECONDS + offset);
    for (let key = 1; key <= 200; key++) {
      await page.keyboard.press(random.pick(['t', 'l', 'c']));
      await sleep(key % 80 === 0 ? emptying.pop() : random.pick([30, 110, 120, 150, 250, 400]));
    }
    await page.keyboard.press('s');
    await page.waitForFunction(() => /Move 1/.test(window.spoken.at(-1)));
    const messages = await page.evaluate(() => window.spoken.length);
    // Events keep their order, so this one comes after all of theirs.
    await page.keyboard.press('ArrowUp');
    await desktop.until(() => told.some(({ cell }) => cell?.name === 'E4'), 'the focus on E4');
    const count = () => told.reduce((sum, { inserted = 0 }) => sum + inserted, 0);
    await desktop.until(() => count() >= messages, 'every message');
    assert.equal(count(), messages);
  });
});
