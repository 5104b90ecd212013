import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, hostPage, startSite } from '../browser/support/embedding.js';
import { launchFirefox } from './support/puppeteer.js';

test('in Firefox an embedded board is styled, and plays the bot', async (t) => {
  const board = '<earshot-chess opponent="bot" color="white" autofocus></earshot-chess>';
  const site = await startSite(t, { '/host.html': hostPage(SCRIPT + board) });
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site}/host.html`);
  await page.waitForFunction(() => document.activeElement.dataset.square === 'e2');
  for (const key of ['Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.waitForFunction(() => document.querySelectorAll('.notation').length === 2);
  const [width, height] = await page.$eval('[data-square=e3]', (square) => [
    square.offsetWidth,
    square.offsetHeight,
  ]);
  assert.ok(width > 30 && Math.abs(width - height) <= 1, `${width} by ${height}`);
});
