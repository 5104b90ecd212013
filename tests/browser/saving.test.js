import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { stopTime, useBrowser } from './support/browser.js';
import { timesSaid } from './support/hearing.js';
import { Player, eavesdrop, until } from './support/player.js';
import { AS_WHITE, LOCAL } from './support/positions.js';

const visit = useBrowser();
const RECORD = readFileSync(new URL('../fixtures/stored-game-1.json', import.meta.url), 'utf8');
const KEY = 'earshot-chess.game.1798171200000-1';

async function reload({ page }) {
  await page.reload();
  const player = new Player(page);
  player.greeting = await player.listen();
  return player;
}

async function openTab(context, address) {
  const page = await context.newPage();
  await page.addInitScript(eavesdrop);
  await page.goto(address);
  const player = new Player(page);
  player.greeting = await player.listen();
  return player;
}

/** The moves of each stored game. */
const storedGames = ({ page }) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('earshot-chess.game.'))
      .map(([, raw]) => JSON.parse(JSON.parse(raw).save).moves.join(' '))
      .sort(),
  );

const holding = (raw) => (page) =>
  page.addInitScript((pair) => localStorage.setItem(...pair), [KEY, raw]);

test('a stored game of format 1 resumes whole, with the focus on the board', async (t) => {
  const player = await visit(t, {}, { prepare: holding(RECORD) });
  assert.match(
    await player.listen(),
    /^Game resumed\..*promotion.*draw offer.*18 seconds.*flipped/,
  );
  assert.match(await player.focused(), /E7: black king/);
  assert.match(await player.ask('k'), /promoted to a knight/);
  assert.deepEqual(await storedGames(player), ['e1g1 e8e7 a7a8n']);
});

test('a reload keeps the moves, the offer and the time that was left', async (t) => {
  let player = await visit(t, { ...LOCAL, timer: 30 }, { prepare: stopTime });
  await player.type('e4');
  await player.ask('Shift+D');
  await player.page.clock.runFor(12_000);
  player = await reload(player);
  assert.match(player.greeting, /E2 to E4.*draw offer from Black.*Black has 18 seconds left/);
  assert.match(await player.ask('y'), /Draw by agreement/);
  assert.match((await reload(player)).greeting, /The game is over. Draw by agreement/);
});

test('the bot answers a move that was made just before a reload', async (t) => {
  const first = await visit(t, { ...AS_WHITE, level: 1 });
  await first.type('e4');
  const player = await reload(first);
  await until(async () => (await player.notation()).length === 2, 'the reply');
});

test('what a crash of the browser takes from localStorage comes back', async (t) => {
  const player = await visit(t, LOCAL);
  await player.type('e4');
  const old = await player.page.evaluate(() => ({ ...localStorage }));
  await player.type('e5');
  // The page is not told, and the disk is a move behind.
  await player.page.evaluate((items) => Object.assign(localStorage, items), old);
  const { page } = player;
  const again = await openTab(page.context(), page.url());
  assert.deepEqual(await again.notation(), ['e4', 'e5']);
});

test('a new game and an imported position each leave the last game stored', async (t) => {
  const player = await visit(t, LOCAL);
  await player.type('d4');
  await player.enter('i', '4k3/8/8/8/8/8/4P3/4K3');
  await player.type('e3');
  const { page } = player;
  await page.goto(`${page.url()}?opponent=local`);
  const next = new Player(page);
  await next.listen(/New game/);
  assert.deepEqual(await storedGames(next), ['', 'd2d4', 'e2e3']);
});

test('two tabs on one timed game stay in step, and it is stored once', async (t) => {
  const first = await visit(t, { ...LOCAL, timer: 300 });
  await first.type('e4');
  const second = await openTab(first.page.context(), first.page.url());
  await second.type('c5');
  await first.page.locator('.notation').nth(1).waitFor();
  await first.type('Nf3', /knight from G1/);
  await second.page.locator('.notation').nth(2).waitFor();
  assert.deepEqual(await (await reload(second)).notation(), ['e4', 'c5', 'Nf3']);
  assert.deepEqual(await storedGames(first), ['e2e4 c7c5 g1f3']);
});

for (const [kind, raw, reason] of [
  ['cut short', RECORD.slice(0, 200), /damaged/],
  ['with an illegal move', RECORD.replace('e8e7', 'e8e6'), /damaged.*item 2/],
  ['in a newer record', RECORD.replace('"version":1', '"version":2'), /newer/],
  ['of a newer format', RECORD.replace('version\\":1', 'version\\":99'), /newer.*format 99/],
]) {
  test(`a save ${kind} is refused with the reason, and left untouched`, async (t) => {
    const player = await visit(t, {}, { prepare: holding(raw) });
    assert.match(await player.listen(/did not open/), reason);
    await player.button('Start game').click();
    await player.listen(/New game/);
    assert.equal(await player.page.evaluate((key) => localStorage.getItem(key), KEY), raw);
  });
}

for (const [kind, spoil] of Object.entries({
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied.', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, 'x'.repeat(size));
      } catch {
        // The next size may fit.
      }
    }
  },
})) {
  test(`storage that is ${kind} is said once, and play goes on`, async (t) => {
    const player = await visit(t, LOCAL, { prepare: (page) => page.addInitScript(spoil) });
    await player.type('e4');
    assert.match(await player.type('e5'), /E7 to E5/);
    assert.equal(await timesSaid(player, 'cannot be saved'), 1);
  });
}
