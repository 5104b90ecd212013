// The network is in engine.wasm, which the page loads only for a level that uses it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firstLoad } from '../bench/support/page-size.js';
import { stopTime, useBrowser } from './support/browser.js';
import { until } from './support/player.js';
import { AS_BLACK, AS_WHITE, LOCAL } from './support/positions.js';

const visit = useBrowser();

const FULL_MODULE = '**/*engine.wasm';

const plies = (player, count) =>
  until(async () => (await player.notation()).length === count, `${count} moves`);
const timesTold = async (player, words) => (await player.spoken()).join().split(words).length - 1;

/** Runs in the page, and notes each module that a worker is given. */
function noteModules() {
  const { postMessage } = Worker.prototype;
  window.modules = new Set();
  Worker.prototype.postMessage = function (message) {
    if (message.module) window.modules.add(message.module);
    postMessage.call(this, message);
  };
}

async function visitNoting(t, parameters) {
  const fetched = new Set();
  const prepare = (page) =>
    page.on('request', (request) => fetched.add(new URL(request.url()).pathname.slice(1)));
  return { player: await visit(t, parameters, { prepare }), fetched };
}

test('a game between friends fetches nothing that its size limit does not count', async (t) => {
  const { player, fetched } = await visitNoting(t, LOCAL);
  await player.type('e4');
  await player.type('e5');
  const counted = ['', ...firstLoad('en', 'local')];
  assert.ok([...fetched].some((name) => name.endsWith('play.wasm')));
  assert.deepEqual(
    [...fetched].filter((name) => !counted.includes(name)),
    [],
  );
});

for (const [level, isLoaded] of [
  [6, false],
  [7, true],
]) {
  test(`level ${level} plays ${isLoaded ? 'with' : 'without'} the full module`, async (t) => {
    const { player, fetched } = await visitNoting(t, { ...AS_BLACK, level });
    await plies(player, 1);
    assert.equal(
      [...fetched].some((name) => name.endsWith('engine.wasm')),
      isLoaded,
    );
  });
}

test('a wait for the network is told, and the bot moves once it has come', async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const prepare = async (page) => {
    await stopTime(page);
    await page.route(FULL_MODULE, (route) => released.then(() => route.continue()));
  };
  const player = await visit(t, { ...AS_WHITE, level: 7 }, { prepare });
  await player.type('e4');
  await player.page.clock.runFor(2000);
  await player.listen(/still loading this level/);
  assert.equal((await player.notation()).length, 1);
  const searching = player.page.waitForEvent('worker');
  release();
  await searching;
  await player.listen(/Computer.*from/);
  assert.equal(await timesTold(player, 'has not loaded'), 0);
});

test('a network that never comes does not cost the bot its turn', async (t) => {
  const prepare = async (page) => {
    await stopTime(page);
    await page.addInitScript(() => delete window.Worker);
    await page.route(FULL_MODULE, () => {});
  };
  const player = await visit(t, { ...AS_WHITE, level: 10, timer: 5 }, { prepare });
  await player.type('e4');
  await player.listen(/Computer.*from/);
  assert.equal(await timesTold(player, 'has not loaded'), 1);
  assert.doesNotMatch((await player.spoken()).join(), /time is up/i);
});

test('a failed load is told once, the bot plays on, and it takes the network up later', async (t) => {
  const prepare = async (page) => {
    await page.addInitScript(noteModules);
    await page.route(FULL_MODULE, (route) => route.abort());
  };
  const player = await visit(t, { ...AS_WHITE, level: 7 }, { prepare });
  const modules = () => player.page.evaluate(() => window.modules.size);
  async function playAndUndo() {
    await player.type('e4');
    await plies(player, 2);
    await player.ask('Shift+U');
    await plies(player, 0);
    return modules();
  }
  await playAndUndo();
  assert.equal(await playAndUndo(), 1);
  await player.page.unroute(FULL_MODULE);
  await until(async () => (await playAndUndo()) === 2, 'a search in the full module');
  assert.equal(await timesTold(player, 'has not loaded'), 1);
});
