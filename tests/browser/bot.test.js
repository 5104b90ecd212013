import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { stopTime, useBrowser } from './support/browser.js';
import { AS_BLACK, AS_WHITE, LOCAL } from './support/positions.js';
import { heldRequest, holdWorkers, releaseAnswer } from './support/workers.js';

const visit = useBrowser();

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

async function prepare(page) {
  await stopTime(page);
  await page.addInitScript(holdWorkers);
}

const remembering = (name, value) => async (page) => {
  await prepare(page);
  await page.addInitScript(
    (entry) => localStorage.setItem(...entry),
    [`earshot-chess.${name}`, value],
  );
};

const levelMenu = (page) => page.getByLabel('Level', { exact: true });

test('the form offers named ratings, for the computer only', async (t) => {
  const { page } = await visit(t);
  const choices = await levelMenu(page).getByRole('option').allTextContents();
  assert.equal(choices[0], 'First game, about 400');
  assert.deepEqual(choices.slice(7), [
    'Expert, about 2400',
    'Master',
    'Full strength',
    'Match me, about 600',
  ]);
  assert.equal(await levelMenu(page).inputValue(), '3');
  await page.getByLabel('A friend on this device').check();
  assert.ok(await levelMenu(page).isHidden());
  await page.getByLabel('The computer', { exact: true }).check();
  assert.ok(await levelMenu(page).isVisible());
});

test('the chosen level reaches the worker with no time limit, is shown and is remembered', async (t) => {
  const player = await visit(t, { color: 'black' }, { prepare });
  const { page } = player;
  await levelMenu(page).selectOption('Strong club player, about 2100');
  await player.button('Start game').click();
  const { seed, ...request } = await heldRequest(page);
  assert.deepEqual(request, { fen: START, variant: undefined, moves: [], level: 7 });
  assert.ok(Number.isInteger(seed));
  assert.match(await page.locator('.player.white').innerText(), /Strong club player, about 2100/);
  assert.doesNotMatch(await page.locator('.player.black').innerText(), /about/);
  await page.reload();
  assert.equal(await levelMenu(page).inputValue(), '7');
});

test('a link starts at its own level, or else at level 3', async (t) => {
  for (const [parameters, level] of [
    [{ ...AS_BLACK, level: 1 }, 1],
    [AS_BLACK, 3],
  ]) {
    const { page } = await visit(t, parameters, { prepare: remembering('level', '8') });
    assert.equal((await heldRequest(page)).level, level);
  }
});

test("a link's rating stays on the form, and Match me takes the estimate as it then is", async (t) => {
  const player = await visit(
    t,
    { ...AS_BLACK, rating: 1350 },
    { prepare: remembering('estimate', '870') },
  );
  const { page } = player;
  const request = await heldRequest(page);
  assert.equal(request.rating, 1350);
  // The worker has the move model too.
  const found = await page.evaluate(() => window.workers[0].answers[0].result);
  assert.deepEqual(found, engine.search(request));
  assert.match(await page.locator('.player.white').innerText(), /Rated about 1350/);
  await player.command('New game');
  assert.equal(await levelMenu(page).inputValue(), '1350');
  await levelMenu(page).selectOption('Match me, about 870');
  await player.button('Start game').click();
  assert.equal((await heldRequest(page, 1)).rating, 870);
});

test('a stored level that is no level gives way to the default', async (t) => {
  const { page } = await visit(t, {}, { prepare: remembering('level', '11') });
  assert.equal(await levelMenu(page).inputValue(), '3');
});

test('the pause before a reply is a second until it is changed, and is remembered', async (t) => {
  const player = await visit(t, LOCAL);
  const pause = player.page.getByLabel('Pause before the computer replies');
  await player.press('o');
  assert.equal(await pause.inputValue(), '1');
  await pause.selectOption('None');
  await player.page.reload();
  await player.command('Settings');
  assert.equal(await pause.inputValue(), '0');
});

/** Listening would move the stopped clock, so this plays by pointer and hears nothing. */
async function openSilently(player) {
  await player.square('e2').click();
  await player.square('e4').click();
  const request = await heldRequest(player.page);
  await releaseAnswer(player.page);
  return request;
}

test('a reply that is ready waits out the pause', async (t) => {
  const player = await visit(t, AS_WHITE, { prepare: remembering('replyPause', '3') });
  await openSilently(player);
  await player.page.clock.runFor(2900);
  assert.equal((await player.notation()).length, 1);
  await player.page.clock.runFor(200);
  assert.equal((await player.notation()).length, 2);
});

test('with no pause, a reply is played as soon as it is ready', async (t) => {
  const player = await visit(t, AS_WHITE, { prepare: remembering('replyPause', '0') });
  await openSilently(player);
  await player.page.clock.runFor(1);
  assert.equal((await player.notation()).length, 2);
});

test('a short timer cuts both the search and the pause, so the bot moves in time', async (t) => {
  const parameters = { ...AS_WHITE, level: 10, timer: 2 };
  const player = await visit(t, parameters, { prepare: remembering('replyPause', '5') });
  const { ms } = await openSilently(player);
  assert.ok(ms > 0 && ms < 2000, `${ms} ms`);
  await player.page.clock.runFor(1900);
  assert.equal((await player.notation()).length, 2);
  assert.doesNotMatch(await player.listen(/Computer.*from/), /time is up/i);
});

test('a timer with time to spare puts no limit on the search', async (t) => {
  const { page } = await visit(t, { ...AS_BLACK, timer: 15 }, { prepare });
  assert.equal((await heldRequest(page)).ms, undefined);
});

/** The first worker was ended, and its answer, arriving all the same, changes nothing. */
async function assertCancelled(player) {
  const { page } = player;
  assert.ok(await page.evaluate(() => window.workers[0].ended));
  await page.clock.runFor(500);
  const state = () => Promise.all([player.labels(), player.notation(), player.spoken()]);
  const before = await state();
  await releaseAnswer(page);
  await page.clock.runFor(2000);
  assert.deepEqual(await state(), before);
}

async function assertSecondSearchIsPlayed(player) {
  const { moves } = await heldRequest(player.page, 1);
  await releaseAnswer(player.page, 1);
  await player.page.clock.runFor(1000);
  assert.equal((await player.notation()).length, moves.length + 1);
}

// Except after resigning, the bot is to move again, so that the stale move would be legal.

test('an undo cancels a running search', async (t) => {
  const player = await visit(t, AS_WHITE, { prepare });
  await player.type('e4');
  await heldRequest(player.page);
  await player.ask('Shift+U');
  await player.type('d4');
  await assertCancelled(player);
  await assertSecondSearchIsPlayed(player);
});

test('resigning cancels a running search', async (t) => {
  const player = await visit(t, AS_BLACK, { prepare });
  await heldRequest(player.page);
  await player.press('Shift+R');
  await player.button('Yes, resign').click();
  await player.listen(/resign/);
  await assertCancelled(player);
});

test('a new game cancels a running search', async (t) => {
  const player = await visit(t, AS_BLACK, { prepare });
  await heldRequest(player.page);
  await player.command('New game');
  await player.button('Start game').click();
  await player.listen(/black/);
  await assertCancelled(player);
  await assertSecondSearchIsPlayed(player);
});

test('an import cancels a running search', async (t) => {
  const player = await visit(t, AS_BLACK, { prepare });
  await heldRequest(player.page);
  await player.enter('i', START.replace('rnbq', 'rnb1'));
  await assertCancelled(player);
  await assertSecondSearchIsPlayed(player);
});

test('when a worker cannot be constructed, the page says so once and the bot plays on', async (t) => {
  const forbidWorkers = async (page) => {
    await stopTime(page);
    await page.addInitScript(() => {
      window.Worker = function () {
        throw new DOMException('Blocked', 'SecurityError');
      };
    });
  };
  const player = await visit(t, { ...AS_WHITE, level: 10 }, { prepare: forbidWorkers });
  for (const move of ['a3', 'h3']) {
    await player.type(move);
    await player.listen(/Computer.*from/);
  }
  assert.equal((await player.notation()).length, 4);
  assert.equal((await player.spoken()).join().match(/cannot think in the background/g).length, 1);
});
