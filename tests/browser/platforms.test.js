// What differs on Windows, on Apple's systems and in old browsers. Chromium stands in for them, so
// these show what the page does there, and not what the platform makes of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACTIONS } from '../../web/input/actions.js';
import { remembered, stopTime, useBrowser } from './support/browser.js';
import { LOCAL, MATE_IN_ONE } from './support/positions.js';
import { openTable, runHost } from './support/tables.js';

const visit = useBrowser();

/** Runs in the page. */
function pretendSafari() {
  Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
  navigator.audioSession = { type: 'auto' };
  window.asked = 0;
  navigator.storage.persist = async () => void window.asked++;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audioBeganAt = window.event?.type;
    }
  };
}
const SAFARI = {
  userAgent: 'Macintosh Safari',
  prepare: (page) => page.addInitScript(pretendSafari),
};

test('no action has only keys that a Mac laptop lacks, or that a screen reader keeps', () => {
  const isScarce = (key) => /Page|Home|End|Escape/.test(key);
  assert.deepEqual(
    ACTIONS.filter(({ keys }) => keys[0] && keys.every(isScarce)),
    [],
  );
});

test('on a Mac the prompts name the digits that step, and those work', async (t) => {
  const player = await visit(t, LOCAL, SAFARI);
  await player.press('-');
  assert.equal(await player.focused(), 'A2: white pawn');
  assert.match(
    await player.enter('i', '1. e4 e5 *', /Replay/),
    /Zero steps forward, and Nine steps back/,
  );
  assert.match(await player.ask('Shift+Digit0'), /E7 to E5/);
  assert.match(await player.ask('9'), /E2 to E4/);
  assert.equal(await player.button('Step back').first().locator('kbd').textContent(), '9');
});

test('Safari gets audio at the first key, a true rank, no dialog role, and one word on storage', async (t) => {
  const player = await visit(t, { ...LOCAL, fen: MATE_IN_ONE }, SAFARI);
  await player.press('ArrowUp', 'o');
  const audio = await player.page.evaluate(() => [
    window.audioBeganAt,
    navigator.audioSession.type,
  ]);
  assert.deepEqual(audio, ['keydown', 'playback']);
  assert.equal(await player.square('e3').getAttribute('aria-rowindex'), '3');
  assert.equal(await player.dialog.getAttribute('role'), null);
  await player.press('Escape');
  await player.type('Ra8', /Checkmate.*Safari may delete/);
  await player.ask('Shift+U');
  await player.ask('y');
  assert.doesNotMatch((await player.type('Ra8')) + (await player.ask('t')), /Safari/);
  assert.equal(await player.page.evaluate(() => window.asked), 1);
  await player.press('Shift+G');
  await player.dialog.getByText(/Safari may delete/).waitFor();
});

test('on Windows a dialog has its role, and its harmless button comes last', async (t) => {
  const player = await visit(t, LOCAL, { userAgent: 'Windows Chrome' });
  await player.press('Shift+R');
  assert.equal(await player.dialog.getAttribute('role'), 'dialog');
  assert.equal(
    await player.dialog.getByRole('button').last().textContent(),
    await player.focused(),
  );
  assert.match(await player.focused(), /^No/);
});

test('an old browser is told what it lacks', async (t) => {
  const lacking = (script) => ({ prepare: (page) => page.addInitScript(script) });
  const ancient = await visit(
    t,
    {},
    lacking(() => delete window.WebAssembly),
  );
  await ancient.listen(/lacks WebAssembly SIMD\. Update it to Safari 17\.5/);
  await ancient.button('Start game').click();
  assert.doesNotMatch(await ancient.listen(/lacks WebAssembly SIMD/), /connection/);

  const old = await visit(
    t,
    {},
    lacking(() => delete AbortSignal.any),
  );
  await old.listen(/lacks AbortSignal\.any/);
  await old.button('Start game').click();
  await old.listen(/New game/);
});

test('built-in speech takes a local voice, and speaks a sentence at a time', async (t) => {
  const fen = 'r1bqk2r/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R w KQkq - 0 6';
  const giveVoices = () => {
    window.voiced = [];
    window.SpeechSynthesisUtterance = class extends EventTarget {
      constructor(text) {
        super();
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [
      { lang: 'en-US', default: true, localService: false },
      { lang: 'en-GB', localService: true },
    ];
    speechSynthesis.speak = ({ text, voice }) => window.voiced.push({ text, voice });
  };
  // Before the greeting, which the real synthesiser would fail on, and so switch speech off.
  const prepare = (page) =>
    Promise.all([remembered({ voice: true })(page), page.addInitScript(giveVoices)]);
  const player = await visit(t, { ...LOCAL, fen }, { prepare });
  await player.page.evaluate(() => (window.voiced = []));
  const whole = await player.ask('b');
  const voiced = await player.page.evaluate(() => window.voiced);
  assert.equal(voiced.map(({ text }) => text).join(' '), whole);
  assert.ok(
    voiced.length >= 8 &&
      voiced.every(({ text, voice }) => text.length < 145 && voice.localService),
  );
});

test('a connection that died out of sight is replaced within two seconds of coming back', async (t) => {
  const { url } = await runHost(t);
  const prepare = async (page) => {
    await stopTime(page);
    await page.addInitScript(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        window.socket = this;
        if (!this.isDead) send.call(this, data);
      };
    });
  };
  const player = await visit(t, {}, { url, prepare });
  await openTable(player, 'North');
  await player.setHidden(true);
  await player.page.evaluate(() => (window.socket.isDead = true));
  await player.setHidden(false);
  const reopened = player.page.waitForEvent('websocket');
  await player.page.clock.runFor(2000);
  await reopened;
  await player.listen(/Connected again/);
});
