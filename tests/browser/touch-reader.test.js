import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { remembered, stopTime, useBrowser } from './support/browser.js';
import { PROMOTION } from './support/positions.js';

const visit = useBrowser();

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } };

/** A touch screen reader sends a bare click: no pointer events, no keys, and no focus first. */
const activate = (target) => target.dispatchEvent('click');

test('a whole game is played with the clicks of a touch screen reader alone', async (t) => {
  const player = await visit(t, {}, { ...PHONE, prepare: stopTime });
  const { page } = player;
  const press = async (name) => {
    if ((await player.button(name).count()) === 0) await activate(player.button('Commands'));
    await activate(player.button(name));
    return player.listen();
  };
  const play = async (move) => {
    for (const square of [move.slice(0, 2), move.slice(2)]) {
      await activate(page.getByRole('gridcell', { name: square }));
    }
    return player.listen();
  };
  await activate(page.getByLabel('A friend on this device'));
  await press('Start game');

  for (const move of ['E2E4', 'D7D5']) await play(move);
  assert.match(await press('Attackers and defenders'), /pawn on E4/);
  assert.match(await press('In danger'), /E4/);
  for (const move of ['E4D5', 'C7C6', 'D5C6', 'A7A6', 'C6B7', 'A6A5', 'B7C8']) await play(move);
  assert.match(await press('Cancel'), /Promotion cancelled/);
  await play('B7C8');
  assert.match(await press('Queen'), /promoted to a queen/);
  await press('Scratch board');
  assert.match(await play('D8C8'), /Scratch:.*takes/);
  await press('Back to the real game');
  for (const move of ['A5A4', 'F1B5', 'B8D7']) await play(move);
  assert.match(await play('B5D7'), /Checkmate/);
  assert.equal(await player.focused(), 'D7: white bishop');
});

test('axe finds nothing, and nothing scrolls sideways, in the tools for the ear', async (t) => {
  const prepare = remembered({ braille: true });
  const player = await visit(t, { fen: PROMOTION }, { ...PHONE, prepare });
  const { page } = player;
  // axe waits on timers.
  await page.clock.resume();
  await page.evaluate(axe.source);
  const inspect = async (state) => {
    await player.dialogsSettled();
    const faults = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ['violations'] });
      const boxes = document.querySelectorAll('html, dialog, .card, .pages');
      const wide = [...boxes].filter((box) => box.scrollWidth > box.clientWidth);
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        ...wide.map(({ className }) => `too wide: ${className}`),
      ];
    });
    assert.deepEqual(faults, [], state);
  };
  await page.getByText('More options').click();
  await page.getByLabel('A friend on this device').check();
  await inspect('the form with more options');
  await player.button('Start game').click();
  await player.listen();
  await player.press('m');
  await player.dictate('scratch');
  await player.dictate('nonsense');
  await inspect('the scratch board, the text board and a refusal in the move field');
  await player.button('Commands').click();
  await inspect('Commands');
  await player.press('Escape');
  for (const name of ['Settings', 'Find their piece', 'Help']) {
    await player.command(name);
    await inspect(name);
    await player.press('Escape');
  }
});
