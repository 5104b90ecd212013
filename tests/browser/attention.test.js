import assert from 'node:assert/strict';
import { test } from 'node:test';
import { remembered, stopTime, useBrowser } from './support/browser.js';
import { soundsHeard, timesSaid } from './support/hearing.js';
import { AS_WHITE, LOCAL } from './support/positions.js';
import { heldRequest, holdWorkers, releaseAnswer } from './support/workers.js';

const visit = useBrowser();

/** A game in which the bot replies the moment that `reply` lets it. */
async function againstBot(t) {
  const prepare = async (page) => {
    await remembered({ replyPause: 0 })(page);
    await page.addInitScript(holdWorkers);
  };
  return visit(t, AS_WHITE, { prepare });
}

async function reply({ page }) {
  await heldRequest(page);
  await releaseAnswer(page);
  await page.clock.runFor(1);
}

const send = ({ page }, type) => page.evaluate((name) => dispatchEvent(new Event(name)), type);

test("an instant reply keeps both moves, and only the opponent's has the alert", async (t) => {
  const player = await againstBot(t);
  await player.press('Enter', 'Digit4', 'Enter');
  assert.deepEqual(await soundsHeard(player), ['pickUp', 'movePawn']);
  await reply(player);
  assert.match(await player.listen(), /You move pawn from E2 to E4\. Computer moves/);
  assert.match((await soundsHeard(player)).join(), /^opponentMove,move\w+$/);
});

test('a move is announced once wherever the focus is, and leaves it there', async (t) => {
  const player = await againstBot(t);
  const { page } = player;
  const places = [
    () => player.field.focus(),
    () => player.button('Commands').focus(),
    () => player.square('e2').press('g'),
    () =>
      player
        .square('e2')
        .press('o')
        .then(() => player.partLoaded()),
  ];
  for (const [index, goThere] of places.entries()) {
    await player.field.focus();
    await player.dictate(['a3', 'h3', 'Ra2', 'Rh2'][index]);
    await goThere();
    const focused = await page.evaluateHandle(() => document.activeElement);
    await reply(player);
    const heard = await player.listen();
    assert.equal(await timesSaid(player, /Computer (?:moves|castles)/), index + 1);
    assert.ok(await focused.evaluate((element) => element === document.activeElement));
    assert.equal(await page.locator('.messages li').last().textContent(), heard);
  }
});

test('an earlier warning can be set, and a move made on timeout has the alert', async (t) => {
  const player = await visit(t, { timer: 30 }, { prepare: stopTime });
  const { page } = player;
  await page.getByLabel('A friend on this device').check();
  await page.getByText('More options').click();
  await page.getByLabel('Earlier time warning').selectOption('At 20 seconds left');
  await player.button('Start game').click();
  await player.listen();
  await page.clock.runFor(10_000);
  assert.match(await player.listen(), /20 seconds left/);
  await page.clock.runFor(15_000);
  assert.match(await player.listen(), / 5 seconds left/);
  await player.notes();
  await page.clock.runFor(5000);
  assert.deepEqual((await soundsHeard(player)).slice(0, 2), ['opponentMove', 'timeUp']);
});

test('coming back to the tab gives one recap: move, check, turn and request', async (t) => {
  const fen = '4k3/8/8/8/8/8/8/R3K3 w - - 0 1';
  const player = await visit(t, { ...LOCAL, fen }, { prepare: stopTime });
  await player.type('Ra8');
  await player.ask('Shift+D');
  await player.setHidden(true);
  await player.setHidden(false);
  const recap = await player.listen();
  assert.match(
    recap,
    /^White moves rook from A1 to A8\..*Black to move.*offers a draw\. Press Y[^.]*\.$/,
  );
  assert.equal(recap.match(/check/gi).length, 1, recap);
  assert.equal(recap.match(/to move/g).length, 1, recap);

  await player.ask('z');
  await player.setHidden(true);
  await player.setHidden(false);
  assert.equal(await player.listen(), `You are on the scratch board. In the real game: ${recap}`);
});

test('a move that arrives as the player comes back is not doubled by the recap', async (t) => {
  const player = await againstBot(t);
  await player.type('e4');
  await player.setHidden(true);
  await reply(player);
  await player.setHidden(false);
  assert.match(await player.listen(), /^Computer moves.*Your turn\.$/);
  assert.equal(await timesSaid(player, 'Computer moves'), 1);
});

test('coming back from another window gives a recap only if there is news', async (t) => {
  const player = await againstBot(t);
  await send(player, 'blur');
  await send(player, 'focus');
  assert.match(await player.type('e4'), /^You move/);
  await send(player, 'blur');
  await reply(player);
  await player.listen();
  await send(player, 'focus');
  assert.match(await player.listen(), /^Computer moves.*Your turn\.$/);
});
