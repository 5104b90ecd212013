// The first screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import form from '../fixtures/form-1.json' with { type: 'json' };
import { remembered, useBrowser } from './support/browser.js';
import { outOfView } from './support/measure.js';

const visit = useBrowser();

const PHONE = { width: 375, height: 553 };

for (const locale of ['en', 'es', 'sr']) {
  test(`${locale}: it asks for the opponent and the level, with Start in view and near`, async (t) => {
    const player = await visit(t, { locale });
    const { page } = player;
    await page
      .locator('earshot-chess')
      .evaluate(async ({ app }) => (await app).setup.offerOnline());
    const asked = await page
      .locator('.setup form [name]:visible')
      .evaluateAll((fields) => [...new Set(fields.map(({ name }) => name))]);
    assert.deepEqual(asked, ['opponent', 'level']);
    for (const size of [{ width: 1366, height: 650 }, PHONE, { width: 667, height: 375 }]) {
      await page.setViewportSize(size);
      assert.deepEqual(await outOfView(page, '.start'), [], `${size.width}`);
    }
    await player.press(...Array(5).fill('Tab'));
    assert.equal(await page.locator('.start .primary:focus').count(), 1);
  });
}

test('the other options are remembered and summed up, but a position is not', async (t) => {
  const player = await visit(t);
  const { page } = player;
  await page.getByText('More options').click();
  await page.getByRole('radio', { name: 'Black' }).check();
  await page.getByLabel('Your name').fill('Ана');
  await page.getByLabel('Turn timer').selectOption('30 seconds');
  await page.getByLabel('Allow aids').uncheck();
  await page.getByLabel('Starting position').fill('4k3/p7/8/8/8/8/P7/4K3');
  await player.button('Start game').click();
  await player.listen(/You are black/);
  const stored = await page.evaluate(() => JSON.parse(localStorage['earshot-chess.form']));
  assert.deepEqual({ ...stored, ...form }, stored);
  await player.reload();
  await player.command('New game');
  assert.equal(
    await page.locator('.setup summary').innerText(),
    'More options (Black, 30 seconds, no aids)',
  );
  assert.equal(await page.getByLabel('Your name').inputValue(), 'Ана');
});

test('a stored option that no longer fits is left out alone', async (t) => {
  const prepare = remembered({ form: { ...form, timer: 7, aids: 'no', opponent: 'online' } });
  const { page } = await visit(t, {}, { prepare });
  assert.equal(await page.locator('.setup summary').innerText(), 'More options (Black)');
  assert.ok(await page.getByLabel('The computer').isChecked());
});

test('a link that only fills in the form keeps the other options', async (t) => {
  const { page } = await visit(t, { level: 5 }, { prepare: remembered({ form }) });
  assert.equal(await page.getByLabel('Level').inputValue(), '5');
  assert.match(await page.locator('.setup summary').innerText(), /Black, 30 seconds/);
});

test("a bad field's error stands beside it and in view, though it was folded away", async (t) => {
  const player = await visit(t, {}, { viewport: PHONE });
  const { page } = player;
  await page.getByText('More options').click();
  await page.getByLabel('Starting position').fill('8/8');
  await page.getByText('More options').click();
  await player.button('Start game').click();
  await player.listen(/did not start/);
  const problem = '[name=fen][aria-invalid=true]:focus + .problem';
  assert.match(await page.locator(problem).innerText(), /2 ranks/);
  assert.deepEqual(await outOfView(page, `[name=fen], ${problem}`), []);
});
