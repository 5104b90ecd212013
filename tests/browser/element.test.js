import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stopTime, useBrowser } from './support/browser.js';
import { until } from './support/player.js';
import { AS_BLACK, LOCAL, PROMOTION } from './support/positions.js';

const visit = useBrowser();

const FIFTY_MOVES_NEAR = '4k3/8/8/8/8/8/8/R3K3 w - - 99 80';

test('parameters start a game and leave the address, so a reload does not start over', async (t) => {
  const options = {
    fen: FIFTY_MOVES_NEAR,
    autoDraw: 0,
    showCoordinates: 0,
    timer: 90,
    locale: 'en',
  };
  const player = await visit(t, { ...LOCAL, ...options, level: 3, seed: 5, theirs: 'kept' });
  assert.equal(new URL(player.page.url()).search, '?theirs=kept');
  assert.match(await player.ask('Shift+T'), /1 minute/);
  assert.doesNotMatch(await player.type('Ra2'), /A2|draw/);
  await player.page.reload();
  await player.square('a2').getByText('A2: white rook').waitFor({ state: 'attached' });
});

test('a bad parameter or FEN is said and shown, above a form that works', async (t) => {
  for (const [parameters, reason] of [
    [{ opponent: 'cat' }, /opponent must be bot or local/],
    [{ ...LOCAL, timer: 'soon', level: 11 }, /level must be.*timer must be/],
    [{ ...LOCAL, timer: 999_999 }, /did not start/],
    [{ ...LOCAL, fen: '8/8' }, /did not start.*rank/],
  ]) {
    const player = await visit(t, parameters);
    assert.match(player.greeting, reason);
    assert.equal(await player.page.locator('.setup .problem').innerText(), player.greeting);
    const position = player.page.getByLabel('Starting position');
    assert.equal(await position.inputValue(), parameters.fen ?? '');
    // Only a fault of its own brings the field out.
    assert.equal(await position.isVisible(), 'fen' in parameters);
    if (!parameters.fen) await player.page.getByText('More options').click();
    await position.fill(PROMOTION);
    await player.ask('Enter');
    assert.equal(await player.label('a7'), 'A7: white pawn');
  }
});

test('an engine that does not load is reported', async (t) => {
  const prepare = (page) => page.route('**/*.wasm', (route) => route.abort());
  const player = await visit(t, LOCAL, { prepare });
  assert.match(player.greeting, /engine did not load/);
});

test("the form's options reach the game", async (t) => {
  const player = await visit(t, { fen: FIFTY_MOVES_NEAR });
  const { page } = player;
  await page.getByText('More options').click();
  assert.equal(await page.getByLabel('Turn timer').getByRole('option').count(), 9);
  await page.getByLabel('A friend on this device').check();
  await page.getByLabel('Turn timer').selectOption('5 minutes');
  await page.getByLabel('50 moves').selectOption('Draw by claim');
  await page.getByLabel('Show coordinates').uncheck();
  await player.button('Start game').click();
  await player.listen();
  assert.match(await player.ask('Shift+T'), /[45] minutes/);
  assert.doesNotMatch(await player.type('Ra2'), /A2|draw/);
  await player.ask('Shift+C');
  assert.match(await player.ask('t'), /fifty-move rule/);
});

test('a hostile name stays text, and does not widen a narrow page', async (t) => {
  const name = `<img src=x onerror=alert(1)>{name}$&${'W'.repeat(60)}`;
  const player = await visit(t, { color: 'white' }, { viewport: { width: 320, height: 640 } });
  await player.page.getByLabel('A friend on this device').check();
  await player.page.getByText('More options').click();
  await player.page.getByLabel('Your name').fill(name);
  assert.ok((await player.ask('Enter')).includes(name));
  assert.ok((await player.ask('t')).startsWith(`${name} to move`));
  await player.press('Shift+D', 'Shift+R');
  assert.equal(
    await player.dialog.getByRole('heading').textContent(),
    `Resign the game for ${name}?`,
  );
  assert.equal(await player.page.locator('earshot-chess img').count(), 0);
  assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test('two boards on a page share no game and no id', async (t) => {
  const player = await visit(t, LOCAL);
  await player.page.evaluate(() => {
    const second = document.createElement('earshot-chess');
    document.querySelector('main').append(second);
    return second.start({ opponent: 'local' });
  });
  await player.listen();
  await player.type('d4');
  assert.deepEqual(await player.square('d4').allTextContents(), ['D4', 'D4: white pawn']);
  const ids = await player.page
    .locator('[id]')
    .evaluateAll((elements) => elements.map(({ id }) => id));
  assert.equal(new Set(ids).size, ids.length);
});

test('removing the board stops its worker, timers and sound; put back, it works', async (t) => {
  const prepare = async (page) => {
    await stopTime(page);
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
  };
  const player = await visit(t, { ...AS_BLACK, timer: 15 }, { prepare });
  const { page } = player;
  await until(() => page.workers().length === 1, 'the worker to start');
  await player.press('Enter');
  const board = await page.locator('earshot-chess').elementHandle();
  const region = await page.locator('[aria-live]').elementHandle();
  const said = await region.textContent();
  await board.evaluate((element) => element.remove());
  await player.notes();

  await page.clock.runFor(60_000);
  await until(() => page.workers().length === 0, 'the worker to end');
  await until(() => page.evaluate(() => window.audio.state === 'closed'), 'the audio to close');
  assert.deepEqual(await player.notes(), []);
  assert.equal(await region.textContent(), said);

  await board.evaluate((element) => document.querySelector('main').append(element));
  await player.button('Start game').click();
  assert.match(await player.listen(), /white/i);
});

test('the volume is remembered, and at zero nothing sounds', async (t) => {
  const player = await visit(t, LOCAL);
  await player.press('o');
  await player.page.getByLabel('Volume').press('Home');
  const keys = await player.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => !key.startsWith('earshot-chess.game.')),
    ['earshot-chess.volume'],
  );
  await player.page.reload();
  await player.square('e4').click();
  await player.press('o');
  assert.equal(await player.page.getByLabel('Volume').inputValue(), '0');
  assert.deepEqual(await player.notes(), []);
});

test('with storage blocked the volume still changes and the game goes on', async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    });
  const player = await visit(t, LOCAL, { prepare });
  await player.press('o');
  await player.page.getByLabel('Volume').press('Home');
  await player.press('Escape');
  assert.match(await player.move('e2e4'), /E2 to E4/);
  assert.deepEqual(await player.notes(), []);
});

test('the sounds of one reply follow each other', async (t) => {
  const { SOUNDS } = await import('../../web/audio/sounds.js');
  const player = await visit(t, { ...LOCAL, fen: '7k/P7/8/8/8/8/8/4K3 w - - 0 1' });
  await player.type('a8=Q');
  const played = await player.notes();
  let silentFrom = 0;
  for (const name of ['movePawn', 'promotion', 'check']) {
    const notes = played.splice(0, SOUNDS[name].length);
    assert.deepEqual(
      notes.map(({ pitch }) => pitch),
      SOUNDS[name].map(({ pitch }) => pitch),
    );
    assert.ok(notes[0].time >= silentFrom, name);
    silentFrom = Math.max(...notes.map(({ time }, index) => time + SOUNDS[name][index].length));
  }
});
