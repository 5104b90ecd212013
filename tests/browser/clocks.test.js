// Clocks and Chess960 on the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { remembered, useBrowser } from './support/browser.js';
import { outOfView } from './support/measure.js';
import { AS_WHITE } from './support/positions.js';

const visit = useBrowser();

const clocks = (player) => player.page.locator('.countdown').allTextContents();

test('a custom clock is checked, shown for both players on a phone, and runs out', async (t) => {
  const options = { prepare: remembered({}), viewport: { width: 375, height: 553 } };
  const player = await visit(t, {}, options);
  const { page } = player;
  await page.getByLabel('A friend on this device').check();
  await page.getByText('More options').click();
  await page.getByLabel('Chess clock').selectOption('Custom clock');
  assert.ok(await page.getByLabel('Turn timer').isHidden());
  await page.getByLabel("Black's minutes").fill('soon');
  await player.ask('Enter', /Minutes must be/);
  await page.locator('[name=blackMinutes]:focus').fill('0,5');
  await page.getByLabel('Delay').fill('3');
  await player.ask('Enter', /New game/);
  assert.deepEqual(await clocks(player), ['0:30', '10:00']);
  assert.deepEqual(await outOfView(page, '.countdown, .board, .entry'), []);

  for (const move of ['e4', 'e5', 'd4']) await player.type(move);
  await page.clock.runFor(2000);
  assert.deepEqual(await clocks(player), ['0:30', '10:00']);
  await page.clock.runFor(11_000);
  assert.deepEqual(await clocks(player), ['0:20', '10:00']);
  await page.clock.runFor(20_000);
  await player.listen(/White wins/);
  assert.deepEqual(await clocks(player), ['0:00', '10:00']);
});

test('a link starts Chess960 with clocks, and a premove shows on the board', async (t) => {
  const parameters = { ...AS_WHITE, level: 1, clock: '90+30', variant: 'chess960' };
  const player = await visit(t, parameters, { prepare: remembered({ replyPause: 5 }) });
  assert.match(player.greeting, /rook.*king.*rook/i);
  await player.type('e4');
  await player.type('a3', /remove/);
  assert.equal(await player.page.locator('.premoved').count(), 2);
  await player.button('Cancel premove').click();
  assert.equal(await player.page.locator('.premoved').count(), 0);
  await player.press('Shift+E');
  assert.match(await player.dialog.getByRole('textbox').last().inputValue(), /variant=chess960/);
});

test('keys that follow a part on its way wait for it', async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route(/replays-/, (route) => held.then(() => route.continue()));
  const player = await visit(t, { opponent: 'local' }, { prepare });
  for (const move of ['e4', 'e5', 'd4']) await player.type(move);
  for (const key of ['PageUp', 'PageUp']) await player.page.keyboard.press(key);
  await player.listen(/Loading/);
  release();
  await player.listen(/Looking back.*E7 to E5.*E2 to E4/);
});
