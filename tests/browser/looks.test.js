import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { useBrowser } from './support/browser.js';
import { LOCAL, MATE_IN_ONE, PROMOTION } from './support/positions.js';

const visit = useBrowser();

/** Takes the page through each of its states, and calls `inspect` in every one. */
async function tour(player, inspect) {
  const { page } = player;
  await inspect('the form with a problem');
  await page.getByLabel('Turn timer').selectOption('5 minutes');
  await page.getByLabel('Starting position').fill(PROMOTION);
  await player.ask('Enter');
  await player.move('a7a8');
  await player.ask('Shift+D');
  await page.getByText('More actions').click();
  await page.getByText('Sound and display').click();
  await inspect('a promotion and an offer, with every panel open');
  await player.square('e2').focus();
  await player.ask('q');
  await player.enter('m', 'nonsense');
  await inspect('a refused move');
  await player.press('Escape', 'Shift+R');
  await inspect('resigning');
  await player.press('Escape', '?');
  await inspect('help');
  await player.press('Escape', 'i');
  await inspect('importing');
  await page.keyboard.insertText(MATE_IN_ONE);
  await player.ask('Enter');
  await player.type('Ra8');
  await inspect('checkmate');
}

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
]) {
  test(`axe finds nothing and nothing scrolls sideways: ${colorScheme}, ${width} px`, async (t) => {
    const options = { colorScheme, viewport: { width, height: 720 }, reducedMotion: 'reduce' };
    const player = await visit(t, { ...LOCAL, fen: '8' }, options);
    await player.page.evaluate(axe.source);
    await tour(player, async (state) => {
      const { violations, overflowing } = await player.page.evaluate(async () => ({
        violations: (await window.axe.run({ resultTypes: ['violations'] })).violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`,
        ),
        overflowing: [
          document.documentElement,
          ...document.querySelectorAll('dialog, .card, .pages'),
        ]
          .filter((element) => element.scrollWidth > element.clientWidth)
          .map((element) => `${element.localName}.${element.className}`),
      }));
      assert.deepEqual({ violations, overflowing }, { violations: [], overflowing: [] }, state);
    });
  });
}

test('the whole board and both players are in sight on a laptop and a phone', async (t) => {
  const { page } = await visit(t, LOCAL);
  for (const [width, height] of [
    [1280, 720],
    [1280, 600],
    [768, 1024],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    const table = await page.locator('.table').boundingBox();
    const square = await page.getByRole('gridcell').first().boundingBox();
    assert.ok(
      table.y + table.height <= height && table.x + table.width <= width,
      `${width} by ${height}`,
    );
    assert.ok(square.width >= 32 && Math.abs(square.width - square.height) < 1);
  }
});

test('pieces slide, unless the player asks for reduced motion', async (t) => {
  const player = await visit(t, LOCAL);
  const animationsAfter = (move) =>
    player.page.evaluate((squares) => {
      for (const square of squares) document.querySelector(`[data-square=${square}]`).click();
      return document.querySelector(`[data-square=${squares[1]}] svg`).getAnimations().length;
    }, move);
  assert.equal(await animationsAfter(['e2', 'e4']), 1);
  await player.page.emulateMedia({ reducedMotion: 'reduce' });
  assert.equal(await animationsAfter(['e7', 'e5']), 0);
});

test('in forced colours the squares, the sides and the focus stay distinct', async (t) => {
  const player = await visit(t, LOCAL, { forcedColors: 'active' });
  await player.press('ArrowUp');
  const style = (selector, property) =>
    player.page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  assert.notEqual(
    await style('[data-square=a1]', 'backgroundColor'),
    await style('[data-square=a2]', 'backgroundColor'),
  );
  assert.notEqual(
    await style('.board .white stop', 'stopColor'),
    await style('.board .black stop', 'stopColor'),
  );
  assert.equal(await style(':focus', 'outlineStyle'), 'solid');
});
