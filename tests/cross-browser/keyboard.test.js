import assert from 'node:assert/strict';
import { after, afterEach, before, describe, test } from 'node:test';
import { DIST } from '../../ci/support/paths.js';
import { ACTIONS } from '../../web/input/actions.js';
import { startServer } from '../../web/server/server.js';
import { SCRIPT, hostPage, startSite } from '../browser/support/embedding.js';
import { until } from '../browser/support/player.js';
import { AS_WHITE, LOCAL, MATE_IN_ONE, PROMOTION } from '../browser/support/positions.js';
import { ENGINES } from './support/engines.js';
import { Typist } from './support/typist.js';

const KEYS = ACTIONS.flatMap((action) => action.keys.map((key) => ({ ...action, key })));
/** The focus starts on E2, whose queen has moves, an attacker and a defender. */
const MIDDLEGAME = 'r4rk1/ppp2ppp/2n2n2/2b1p3/2B1P1b1/2NP4/PPP1QPPP/R1B1K2R w KQ - 0 9';
const SCHOLARS_MATE = ['e2e4', 'e7e5', 'f1c4', 'b8c6', 'd1h5', 'g8f6'];

/** What a key does on E2: what is announced, and where the focus ends. */
async function answerTo(typist, key) {
  await typist.press(key);
  const said = [];
  await until(async () => {
    said.push(...(await typist.news()));
    return said.length > 0 || (await typist.focus()).square !== 'e2';
  }, `an answer to ${key}`);
  // A key that moves the focus may also have something to say.
  if (said.length === 0) said.push(...(await typist.queuedNews()));
  return { said: said[0], focus: await typist.focus() };
}

/** Presses each key in the same game, which starts again only after a key that changed it. */
async function answerEveryKey(typist, answers) {
  const game = { ...LOCAL, fen: MIDDLEGAME, seed: 1 };
  await typist.start(game);
  const fresh = await typist.scene();
  for (const { id, key, group, takes } of KEYS) {
    answers[`${key} (${id})`] = await answerTo(typist, key);
    if (id === 'typeMove') {
      await typist.press('Escape');
      await typist.reach({ square: 'e2' });
    }
    // These change what does not show: the coach may be at work, and a jump awaits its second key.
    const leavesTraces = group === 'coach' || takes === 'piece';
    if (leavesTraces || (await typist.scene()) !== fresh) await typist.start(game);
    else await typist.walkTo('e2');
  }
}

function keyboardTests(typist, answers) {
  test('the arrows wrap at the ends of a row, and stop at the corners', async () => {
    await typist.start(LOCAL);
    for (const [key, square] of [
      ['End', 'h2'],
      ['ArrowRight', 'a1'],
      ['ArrowLeft', 'h2'],
      ['ArrowDown', 'h1'],
      ['ArrowRight', 'h1'],
      ['ArrowDown', 'h1'],
      ['Home', 'a1'],
      ['ArrowUp', 'a2'],
    ]) {
      await typist.press(key);
      await typist.reach({ square });
    }
  });

  test('a flip keeps the focus, and turns the arrows round', async () => {
    await typist.start(LOCAL);
    await typist.ask('Shift+F', /black is at the bottom/);
    await typist.reach({ name: 'E2: white pawn' });
    await typist.press('ArrowUp', 'ArrowRight');
    await typist.reach({ name: 'D1: white queen' });
  });

  test('the board is one tab stop, which remembers its square', async () => {
    await typist.start(LOCAL);
    await typist.press('ArrowLeft', 'Tab');
    await typist.reach({ square: null });
    await typist.press('Shift+Tab');
    await typist.reach({ square: 'd2' });
  });

  test('every key of the actions table is answered', () => answerEveryKey(typist, answers));

  for (const [key, dialog] of [
    ['/', 'Commands'],
    ['I', 'Import a position or a game'],
    ['Shift+R', 'Resign the game for White?'],
    ['O', 'Settings'],
    ['?', 'Help'],
  ]) {
    test(`"${dialog}" keeps Tab to itself, and gives the focus back`, async () => {
      await typist.start(LOCAL);
      await typist.press('ArrowUp', key);
      await typist.reach({ dialog });
      const first = await typist.focus();
      await typist.press('Shift+Tab');
      await until(async () => (await typist.focus()).name !== first.name, 'the last control');
      await typist.reach({ dialog });
      await typist.press('Tab');
      await typist.reach(first);
      await typist.press('Escape');
      await typist.reach({ square: 'e3' });
    });
  }

  test('a refused move can be retyped or corrected, and a position can be typed in', async () => {
    await typist.start(LOCAL);
    await typist.goToField();
    await typist.submit('Nf4', /Illegal move/);
    await typist.submit('Nf5', /Illegal move/);
    await typist.press('ArrowRight', 'Backspace');
    await typist.submit('3', /knight from G1 to F3/);
    await typist.press('Enter');
    await typist.reach({ square: 'e2' });
    await typist.press('I');
    await typist.reach({ name: 'FEN or PGN' });
    await typist.submit(MATE_IN_ONE, /White to move/);
    await typist.reach({ name: 'E2' });
  });

  test('a promotion can be cancelled, then made', async () => {
    await typist.start({ ...LOCAL, fen: PROMOTION });
    await typist.move('a7a8', /Promotion on A8/);
    await typist.ask('Escape', /Promotion cancelled/);
    await typist.typeMove('a8', /Promotion on A8/);
    await typist.ask('R', /promoted to a rook/);
    await typist.reach({ name: 'A8: white rook' });
  });

  test('a whole game is played with the arrows and Enter', async () => {
    await typist.start(LOCAL);
    for (const move of SCHOLARS_MATE) {
      await typist.move(move, new RegExp(`from ${move.slice(0, 2)} to ${move.slice(2)}`, 'i'));
    }
    await typist.move('h5f7', /from H5 to F7.*Checkmate.*White wins/);
    await typist.reach({ name: 'F7: white queen' });
  });

  test('the bot replies from its worker, and leaves the focus alone', async () => {
    await typist.start({ ...AS_WHITE, level: 9 });
    const heard = await typist.move('e2e4', /from E2 to E4.*Computer moves/);
    // At this level, the page says so whenever it has had to search on its own thread.
    assert.doesNotMatch(heard, /background/);
    await typist.reach({ square: 'e4' });
  });

  // Last, since it leaves our page.
  test('an embedded board is styled, and plays the bot', async (t) => {
    const board = '<earshot-chess opponent="bot" color="white" autofocus></earshot-chess>';
    const site = await startSite(t, { '/host.html': hostPage(SCRIPT + board) });
    await typist.sitAt(typist.tab, `${site}/host.html`);
    await typist.reach({ square: 'e2' });
    await typist.move('e2e3', /from E2 to E3.*Computer moves/);
    const [width, height] = await typist.tab.evaluate(() => {
      const { offsetWidth, offsetHeight } = document.querySelector('[data-square=e3]');
      return [offsetWidth, offsetHeight];
    });
    assert.ok(width > 30 && Math.abs(width - height) <= 1, `${width} by ${height}`);
  });
}

const answersByEngine = {};

// Side by side, because each spends most of its time waiting for the announcer.
/** Runs in the page. */
function measureFrame() {
  const inner = document.querySelector('iframe').contentDocument;
  const parts = ['.player', '[data-square=a8]', '[data-square=h1]', '.messages .current'];
  const boxes = parts.map((part) => inner.querySelector(part)?.getBoundingClientRect().toJSON());
  return boxes.every((box) => box?.width) && boxes;
}

describe('the keyboard', { concurrency: true }, () => {
  for (const { name, open, skip } of ENGINES) {
    describe(`in ${name}`, { skip, concurrency: 1 }, () => {
      const typist = new Typist();
      let server;
      before(async () => {
        server = await startServer({ root: DIST });
        await typist.sitAt(await open(), server.url);
        console.log(`${name}: ${typist.tab.version}`);
      });
      afterEach(async () => assert.deepEqual(await typist.faults(), []));
      after(async () => {
        await typist.tab?.close();
        await server?.close();
      });
      keyboardTests(typist, (answersByEngine[name] = {}));

      test('on a phone the board is square, and lies between the players and the messages', async () => {
        await typist.sitAt(typist.tab, server.url);
        await typist.tab.evaluate(() => {
          const frame = Object.assign(document.createElement('iframe'), {
            width: 375,
            height: 553,
          });
          frame.src = '?opponent=local';
          document.body.append(frame);
        });
        const [player, first, last, messages] = await until(
          () => typist.tab.evaluate(measureFrame),
          'the frame',
        );
        assert.ok(player.height > 20 && player.bottom <= first.top && last.bottom <= messages.top);
        assert.ok(Math.abs(last.right - first.left - (last.bottom - first.top)) < 1);
        assert.ok(last.right <= 375 && messages.bottom <= 553);
      });
    });
  }
});

// The browser suite checks that Chromium's answers are the right ones.
test('every key gets the same answer as in Chromium', () => {
  const { Chromium: reference, ...others } = answersByEngine;
  assert.equal(Object.keys(reference).length, KEYS.length);
  for (const [name, answers] of Object.entries(others)) {
    assert.deepEqual({ [name]: answers }, { [name]: reference });
  }
});
