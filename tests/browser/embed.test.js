// The element on someone else's page: attributes, events, keys, focus and its end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stopTime } from './support/browser.js';
import { FOLDER, SCRIPT, useHosts } from './support/embedding.js';
import { until } from './support/player.js';

const { host } = useHosts();
const element = (attributes) => `${SCRIPT}<earshot-chess ${attributes}></earshot-chess>`;
const LOCAL = 'opponent="local" color="white" autofocus';

async function playing(t, body = element(LOCAL), options = {}) {
  const player = await host(t, body, options);
  player.greeting = await player.listen();
  return player;
}

const set = (player, attributes) =>
  player.board.evaluate((board, given) => {
    for (const [name, value] of Object.entries(given)) board.setAttribute(name, value);
  }, attributes);

test('two lines play the bot from a sub-path, even with the script included twice', async (t) => {
  const again = SCRIPT.replace('embed.js', 'embed.js?again');
  const player = await playing(t, again + element('opponent=" Bot " black="Ana" autofocus'));
  await until(async () => (await player.events('move')).length === 1, "the bot's move");
  const [{ seats }] = await player.events('start');
  assert.deepEqual([seats.white.bot, seats.black.name], [true, 'Ana']);
  assert.equal(player.page.workers().length, 1);
  assert.equal(await player.page.locator('link').count(), 1);

  await player.press('Shift+E');
  const link = new URL(await player.dialog.locator('textarea').last().inputValue());
  assert.equal(link.pathname, `${FOLDER}index.html`);
  await player.page.goto(link.href);
  await player.square('e8').getByText('black king').waitFor({ state: 'attached' });
});

test('events tell of the real game alone', async (t) => {
  const player = await playing(t, element(`${LOCAL} white="North" black="South"`));
  await player.ask('z');
  await player.type('a4');
  await player.ask('z');
  await player.type('h4');
  await player.ask('Shift+U');
  await player.ask('y');
  for (const move of ['f3', 'e5', 'g4', 'Qh4']) await player.type(move);
  const events = await player.events('start', 'move', 'position', 'end');
  assert.deepEqual(
    events.map(({ type, san }) => san ?? type),
    ['start', 'h4', 'position', 'f3', 'e5', 'g4', 'Qh4#', 'end'],
  );
  const { reason, winner, result, moves, seats } = events.at(-1);
  assert.deepEqual([reason, seats[winner].name, result], ['checkmate', 'South', '0-1']);
  assert.deepEqual(moves, ['f2f3', 'e7e5', 'g2g4', 'd8h4']);
});

test('booleans have their usual spellings, and changes in a row start one game', async (t) => {
  const player = await playing(t);
  const spellings = { '': true, false: false, 'Show-Coordinates': true, 0: false, TRUE: true };
  for (const [value, isOn] of Object.entries(spellings)) {
    await set(player, { 'show-coordinates': value, white: `W${value}`, color: 'white' });
    await player.listen(/New game/);
    assert.equal(/E4/.test(await player.type('e4')), isOn, value);
  }
  await set(player, { color: 'white' });
  assert.match(await player.type('e5'), /E5/);
  assert.equal((await player.events('start')).length, 6);
});

test('a bad attribute is named to the player and the host, and can be mended', async (t) => {
  const player = await playing(t, element('opponent="local" auto-draw="maybe"'));
  assert.match(player.greeting, /auto-draw cannot be "maybe"/);
  await set(player, { 'auto-draw': 'no', fen: '8/8' });
  const refusal = await player.listen(/rank/);
  const errors = await player.events('error');
  assert.deepEqual(
    errors.map(({ message }) => message),
    [player.greeting, refusal],
  );
  await set(player, { fen: '' });
  await player.listen(/New game/);
});

test('no key reaches the host from the board, a dialog, the move field or the form', async (t) => {
  const player = await playing(t, `${element(LOCAL)}<input id="chat">`);
  await player.press('ArrowUp', 'u', 'Shift+T', 'o', 'x', 'Control+y', 'Tab', 'Escape');
  await player.press('m', 'Control+a', 'e', '4', 'Enter');
  await player.listen(/E4/);
  await player.button('Commands').press('Enter');
  await player.press('n', 'e', 'w', 'Enter');
  await player.page.getByText('More options').press('Enter');
  await player.page.getByLabel('Your name').press('a');
  assert.deepEqual(await player.page.evaluate(() => window.keys), []);
  await player.page.locator('#chat').press('b');
  assert.equal(await player.page.evaluate(() => window.keys.length), 3);
});

test('it takes neither focus nor scroll until asked, and a dialog leaves the host alone', async (t) => {
  const above = `<h1>Room</h1><input id="chat" autofocus>${'<br>'.repeat(80)}`;
  const player = await playing(t, above + element('opponent="local"'));
  const { page } = player;
  const place = () => page.evaluate(() => [document.activeElement.id, scrollY]);
  assert.deepEqual(await place(), ['chat', 0]);
  await set(player, { timer: 'soon' });
  await player.listen(/soon/);
  await player.board.evaluate((board) => board.connect({ seat: 'white', send() {} }).then(() => 0));
  assert.deepEqual(await place(), ['chat', 0]);

  await player.board.evaluate((board) => board.focus());
  assert.equal(await player.focused(), 'E2: white pawn');
  await player.press('o');
  assert.deepEqual(await player.dialog.boundingBox(), await player.board.boundingBox());
  await page.locator('h1').click();
  await player.press('Escape');
  assert.equal(await player.dialog.count(), 1);
  assert.ok((await page.evaluate(() => window.keys)).includes('keydown Escape'));
});

test('two boards share preferences, and each resumes its own game', async (t) => {
  const body = `${element('resume opponent="local"')}<earshot-chess></earshot-chess>`;
  const player = await playing(t, body);
  const [first, second] = [player.board.first(), player.board.last()];
  await first.evaluate((board) => board.focus());
  await player.type('e4');
  await player.page.reload();
  await first.locator('.notation').waitFor();
  await second.getByLabel('A friend on this device').check();
  await second.getByRole('button', { name: 'Start game' }).click();
  await player.press('m', 'd', '4', 'Enter', 'Escape', 'o');
  await player.dialog.getByLabel('Theme').selectOption('dark');
  assert.equal(await first.getAttribute('data-theme'), 'dark');
  await player.page.reload();
  await until(async () => (await player.notation()).length === 2, 'both games');
  assert.deepEqual(await player.notation(), ['e4', 'd4']);
});

test('a change of locale keeps the game, and a reload leaves a finished one behind', async (t) => {
  const player = await playing(t, element(`${LOCAL} resume`));
  for (const move of ['f3', 'e5', 'g4']) await player.type(move);
  await set(player, { locale: 'en' });
  await player.listen(/resumed/);
  assert.match(await player.type('Qh4'), /Checkmate/);
  await player.page.reload();
  const [start] = await until(async () => {
    const starts = await player.events('start');
    return starts.length > 0 && starts;
  }, 'a game');
  assert.deepEqual(start.moves, []);
});

test("the language is the attribute's or the host's, else English, and nothing reloads", async (t) => {
  const player = await playing(t, `<div lang="sr-Latn">${element(LOCAL)}</div>`);
  await player.page.evaluate(() => (window.isSamePage = true));
  assert.equal(await player.label('d8'), 'D8: crna dama');
  await player.type('Sf3');
  await set(player, { locale: 'es' });
  await player.listen(/caballo/);
  await set(player, { locale: 'de' });
  await player.listen(/Game resumed.*knight/);
  await set(player, { timer: '60' });
  await player.listen(/New game/);
  assert.equal(await player.board.getAttribute('lang'), 'en');
  await player.board.evaluate((board) => board.start({ opponent: 'local', locale: 'sr' }));
  await player.square('d8').getByText('crna dama').waitFor({ state: 'attached' });
  await player.square('d8').press('o');
  await player.dialog.waitFor();
  assert.equal(await player.board.locator('.language').count(), 0);
  const site = await player.page.evaluate(() => [window.isSamePage, document.documentElement.lang]);
  assert.deepEqual(site, [true, 'en']);
});

/** Runs in the page, and adds up what its WebAssembly modules have allocated. */
function watchMemory() {
  const counters = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    counters.push(instance.exports.earshot_memory_in_use);
    return instance;
  };
  window.memoryInUse = () => counters.reduce((sum, count) => sum + count(), 0);
}

test('moved, it keeps its game and the focus; removed, it stops', async (t) => {
  const body = `${element('opponent="bot" color="white" timer="15" autofocus')}<p></p>`;
  const prepare = (page) => Promise.all([stopTime(page), page.addInitScript(watchMemory)]);
  const player = await playing(t, body, { prepare });
  const { page } = player;
  await player.type('e4');
  await until(() => page.workers().length === 1, 'the worker');
  await player.board.evaluate((board) => document.querySelector('body > p').append(board));
  assert.match(await player.ask('l'), /E2 to E4/);

  const count = await player.board.evaluate((board) => {
    window.usedBefore = window.memoryInUse();
    board.remove();
    for (const type of ['speech', 'sound', 'move'])
      board.addEventListener(`earshot-${type}`, () => window.events.push(type));
    return window.events.length;
  });
  await page.clock.runFor(60_000);
  await until(() => page.workers().length === 0, 'the worker to end');
  assert.equal(await page.evaluate(() => window.events.length), count);
  assert.ok(await page.evaluate(() => window.memoryInUse() < window.usedBefore));
});

test('attributes leave a carried game alone until its link is closed', async (t) => {
  const player = await playing(t);
  await player.board.evaluate(async (board) => {
    const send = (fact) => window.link.receive(fact);
    board.setAttribute('locale', 'en');
    window.link = await board.connect({ seat: 'white', send }, { black: 'South' });
  });
  await player.listen(/South/);
  await set(player, { timer: '30' });
  assert.match(await player.type('e4'), /^You move/);
  await player.page.evaluate(() => window.link.close());
  await set(player, { timer: '60' });
  await player.listen(/New game/);
});

test('the host can take over speech and sound', async (t) => {
  const player = await playing(t);
  await player.page.evaluate(() => {
    window.events = [];
    for (const type of ['earshot-speech', 'earshot-sound'])
      document.addEventListener(type, (event) => window.letBe || event.preventDefault());
  });
  await player.press('Enter', ',');
  const [sound, said, recalled] = await player.events('speech', 'sound');
  assert.deepEqual([sound.names, said.transient, recalled.transient], [['pickUp'], false, true]);
  assert.match(said.text, /pawn/i);
  await player.page.evaluate(() => (window.letBe = true));
  assert.deepEqual(await player.notes(), []);
  assert.doesNotMatch(await player.ask('t'), /pawn/i);
});

/** Silence, as 8-bit mono WAV at 8 kHz. */
function wave(samples) {
  const bytes = Buffer.alloc(44 + samples, 128);
  bytes.write('RIFF....WAVEfmt ');
  bytes.write('data', 36);
  const fields = { 4: 36 + samples, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001 };
  for (const [offset, value] of Object.entries({ ...fields, 40: samples }))
    bytes.writeUInt32LE(value, Number(offset));
  return bytes;
}

/** Runs in the page. */
function watchDecoding() {
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    return (window.decoded = await decodeAudioData.call(this, bytes));
  };
}

test("the host's sound files replace ours, and a bad one is reported", async (t) => {
  const list = { pickUp: 'up.wav', putDown: 'gone.wav', edge: 'list.json', bang: 'up.wav' };
  const files = { '/audio/list.json': JSON.stringify(list), '/audio/up.wav': wave(4000) };
  const prepare = (page) => page.addInitScript(watchDecoding);
  const body = element(`${LOCAL} sounds="../audio/list.json"`);
  const player = await playing(t, body, { files, prepare });
  await until(async () => (await player.events('error')).length === 3, 'the complaints');
  assert.match(JSON.stringify(await player.events('error')), /gone.wav: status 404/);
  await until(() => player.page.evaluate(() => 'decoded' in window), 'the good file');
  await player.page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = function () {
      window.seconds = this.buffer.duration;
    };
  });
  await player.ask('Enter');
  assert.equal((await player.page.evaluate(() => window.seconds)).toFixed(2), '0.50');
  assert.deepEqual(await player.notes(), []);
  await player.ask('Escape');
  assert.equal((await player.notes()).length, 1);
});
