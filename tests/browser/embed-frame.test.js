// The board in an iframe from another origin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FOLDER, hostPage, startSite, useHosts } from './support/embedding.js';
import { until } from './support/player.js';

const { host } = useHosts();

async function framed(t, options = {}) {
  const site = await startSite(t, { '/other.html': hostPage('') });
  const policy = `default-src 'self'; frame-src 'self' ${site}`;
  const player = await host(t, '<input id="chat" autofocus>', { policy });
  await player.page.evaluate(
    async ([folder, given]) => {
      const { ChessFrame } = await import(`${folder}frame-host.js`);
      window.board = new ChessFrame(given);
      Object.assign(window.board.iframe, { width: 1000, height: 650 });
      document.body.append(window.board.iframe);
    },
    [FOLDER, { src: `${site}${FOLDER}frame.html`, ...options }],
  );
  const frame = await (await player.page.$('iframe')).contentFrame();
  const count = (type, number) =>
    until(async () => (await player.events(type)).length === number, `${number} of ${type}`);
  return { player, page: player.page, frame, site, count };
}

test('attributes, events and speech pass through a frame', async (t) => {
  const attributes = { opponent: 'local', white: 'North', '--earshot-dark-square': 'rgb(1, 2, 3)' };
  const { player, page, frame, count } = await framed(t, { attributes, takeOver: ['speech'] });
  await count('start', 1);
  assert.equal(await page.evaluate(() => document.activeElement.id), 'chat');
  const ground = await frame.$eval('[data-square=a1]', (a1) => getComputedStyle(a1).background);
  assert.match(ground, /rgb\(1, 2, 3\)/);
  await player.press('Tab', 'Enter', 'Enter', 'ArrowUp', 'Enter');
  await count('move', 1);
  assert.match((await player.events('speech')).at(-1).text, /North.*E2 to E3/);
  await page.evaluate(() => window.board.set({ white: 'East' }));
  await count('start', 2);
  assert.equal((await player.events('start'))[1].seats.white.name, 'East');
  assert.deepEqual(await frame.evaluate(() => window.spoken), []);
  await assert.rejects(
    page.evaluate(() => window.board.set({ onclick: '' })),
    /no attribute onclick/,
  );
});

test('a game is carried through a frame', async (t) => {
  const { player, page, count } = await framed(t);
  await assert.rejects(
    page.evaluate(() => window.board.connect({ seat: 'red', send() {} })),
    /seat must be/,
  );
  await page.evaluate(async () => {
    window.told = [];
    window.link = await window.board.connect({
      seat: 'white',
      send: (fact) => window.link.receive(fact),
      onGap: () => window.told.push('gap'),
      onClose: () => window.told.push('closed'),
    });
    await window.board.focus();
  });
  await player.press('Enter', 'ArrowUp', 'Enter');
  await count('move', 1);
  const outcome = await page.evaluate(async () => {
    const { link, board, told } = window;
    const early = await link.snapshot();
    const fact = { type: 'move', by: 'black', move: 'e7e5' };
    const counted = [];
    for (const seq of [3, 2]) counted.push(await link.receive({ ...fact, seq }));
    const { seq } = await link.snapshot();
    await link.restore(early);
    const restored = (await link.snapshot()).seq;
    board.remove();
    return { counted, seq, restored, told };
  });
  assert.deepEqual(outcome, {
    counted: [false, true],
    seq: 2,
    restored: 1,
    told: ['gap', 'closed'],
  });
});

test('a frame that was told of another host neither listens nor tells', async (t) => {
  const { page, frame, site, count } = await framed(t, { attributes: { opponent: 'local' } });
  await count('start', 1);
  await page.evaluate(() => {
    window.heard = [];
    window.addEventListener('message', ({ data }) => window.heard.push(data));
  });
  await frame.goto(`${site}${FOLDER}frame.html?opponent=local&host=${site}`);
  await frame.waitForFunction(() => window.spoken.length > 0);
  await frame.evaluate(() => addEventListener('message', () => parent.postMessage('last', '*')));
  await page.evaluate(() =>
    frames[0].postMessage({ earshot: 'set', attributes: { white: 'East' } }, '*'),
  );
  await page.waitForFunction(() => window.heard.includes('last'));
  assert.deepEqual(await page.evaluate(() => window.heard), ['last']);
  assert.equal(await frame.getAttribute('earshot-chess', 'white'), null);
});

test('the host hears no other window, nor its frame at another origin', async (t) => {
  const { player, page, frame, site, count } = await framed(t, {
    attributes: { opponent: 'local' },
  });
  await count('start', 1);
  await page.evaluate((address) => {
    window.strays = 0;
    window.addEventListener('message', ({ data }) => data.isStray && window.strays++);
    document.body.append(Object.assign(document.createElement('iframe'), { src: address }));
  }, `${site}/other.html`);
  const other = await until(() => page.frame({ url: /other/ }), 'the second frame');
  await frame.goto(page.url());
  for (const sender of [other, frame]) {
    await sender.evaluate(() =>
      parent.postMessage({ earshot: 'event', type: 'earshot-end', isStray: true }, '*'),
    );
  }
  await page.waitForFunction(() => window.strays === 2);
  assert.deepEqual(await player.events('end'), []);
});

test('a host with the rules is followed through a frame', async (t) => {
  const { player, page, count } = await framed(t);
  await page.evaluate(async () => {
    const send = () => window.link.refuse('Not today.');
    const transport = { seat: 'white', follows: true, actions: [], send };
    window.link = await window.board.connect(transport, { timeLeft: 60_000 });
    await window.board.focus();
  });
  await player.press('Enter', 'ArrowUp', 'Enter');
  await until(async () => (await player.events('speech')).at(-1).text === 'Not today.', 'it');
  const outcome = await page.evaluate(async () => {
    const { link } = window;
    await link.setTimeLeft(9000);
    return [
      await link.follow('P6k/8/8/8/8/8/8/K7 w').catch(({ data }) => data.reason),
      (await link.follow('rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b')).change,
      (await link.end({ winner: 'black' })).end,
    ];
  });
  assert.deepEqual(outcome, ['back_rank_pawn', 'move', 'declared']);
  await count('end', 1);
});
