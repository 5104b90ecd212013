import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from './support/browser.js';
import { Player, eavesdrop } from './support/player.js';
import { LOCAL } from './support/positions.js';

const visit = useBrowser();

const shown = ({ dialog }) =>
  dialog
    .locator('input, select')
    .evaluateAll((all) => all.map((one) => (one.type === 'checkbox' ? one.checked : one.value)));
const becomes = ({ page }, theme) => page.locator(`earshot-chess[data-theme=${theme}]`).waitFor();

async function twoTabs(t) {
  const first = await visit(t, LOCAL);
  const page = await first.page.context().newPage();
  await page.addInitScript(eavesdrop);
  await page.goto(`${first.page.url()}?${new URLSearchParams(LOCAL)}`);
  const second = new Player(page);
  await second.listen();
  return [first, second];
}

test('settings reach the other tab, and its open dialog', async (t) => {
  const [first, second] = await twoTabs(t);
  await first.press('o');
  const defaults = await shown(first);
  await second.press('o');
  for (const value of defaults.slice(0, -1))
    await second.press(typeof value === 'boolean' ? 'Space' : 'ArrowDown', 'Tab');
  await first.page.locator('earshot-chess[data-pieces=large]').waitFor();
  assert.deepEqual(await shown(first), await shown(second));
  assert.equal(await first.label('e2'), 'e2 wp');

  await second.page.evaluate(() => localStorage.clear());
  await becomes(first, 'auto');
  assert.deepEqual(await shown(first), defaults);
  assert.equal(await first.label('e2'), 'E2: white pawn');
});

test('a change of language in another tab leaves this one as it is', async (t) => {
  const [first, second] = await twoTabs(t);
  await first.page.evaluate(() => (window.isSamePage = true));
  await second.press('o');
  await second.dialog.getByLabel('Language').selectOption('es');
  await second.button('Change language').click();
  await second.page.locator('html[lang=es]').waitFor();
  // Changes arrive in their order, so this one shows that the language has been seen.
  await second.page.evaluate(() => localStorage.setItem('earshot-chess.theme', '"dark"'));
  await becomes(first, 'dark');
  assert.match(await first.type('e4'), /pawn from E2 to E4/);
  assert.ok(await first.page.evaluate(() => window.isSamePage));
});

test('what another tab switches off does not take the focus with it', async (t) => {
  const [first, second] = await twoTabs(t);
  const set = (values) =>
    second.page.evaluate(async (entries) => {
      const { preferences } = await document.querySelector('earshot-chess').app;
      for (const entry of entries) preferences.set(...entry);
    }, Object.entries(values));
  await set({ braille: true, theme: 'dark' });
  await becomes(first, 'dark');
  await first.press('g');
  await set({ braille: false, theme: 'light' });
  await becomes(first, 'light');
  await first.press('ArrowDown');
  assert.equal(await first.focused(), 'pppppppp');
});

test('the settings of the first format open whole', async (t) => {
  const path = new URL('../fixtures/settings-1.json', import.meta.url);
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  const prepare = (page) =>
    page.addInitScript((items) => Object.assign(localStorage, items), stored);
  const player = await visit(t, {}, { prepare });
  assert.equal(await player.page.getByLabel('Nivel').inputValue(), '7');
  assert.ok(await player.page.locator('.welcome button').isHidden(), 'the tour has been taken');
  await player.button('Ajustes').click();
  await player.partLoaded();
  assert.deepEqual(await shown(player), [
    ...['detailed', 'anna', false, true, true],
    ...['60', true, '2', false, true, true, '60 10', 'light', 'large', 'es'],
  ]);
});
