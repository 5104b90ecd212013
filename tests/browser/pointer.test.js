import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support/browser.js';
import { until } from './support/player.js';
import { LOCAL, PROMOTION } from './support/positions.js';

const visit = useBrowser();

const CAPTURE = '4k3/8/8/3p4/4P3/8/8/4K2R w K - 0 1';
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
const OFF_THE_BOARD = { x: 3, y: 3 };

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A mouse, a pen or a finger, with trusted events. A place is a square's name or a point. */
async function pointer(player, kind = 'mouse') {
  const session = await player.page.context().newCDPSession(player.page);
  let point;
  const send = (mouseType, touchType) =>
    kind === 'touch'
      ? session.send('Input.dispatchTouchEvent', {
          type: touchType,
          touchPoints: touchType === 'touchEnd' ? [] : [point],
        })
      : session.send('Input.dispatchMouseEvent', {
          ...point,
          type: mouseType,
          pointerType: kind,
          button: 'left',
          clickCount: 1,
        });
  const locate = (place) => (typeof place === 'string' ? centreOf(player.square(place)) : place);
  return {
    session,
    async press(place) {
      point = await locate(place);
      await send('mousePressed', 'touchStart');
    },
    async moveTo(place) {
      const [from, to] = [point, await locate(place)];
      for (const share of [0.5, 1]) {
        point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        await send('mouseMoved', 'touchMove');
      }
    },
    release: () => send('mouseReleased', 'touchEnd'),
    async drag(from, to) {
      await this.press(from);
      await this.moveTo(to);
      await this.release();
    },
    async click(square, wobble = 0) {
      await this.press(square);
      if (wobble) await this.moveTo({ x: point.x + wobble, y: point.y });
      await this.release();
    },
  };
}

const marked = (player, mark) =>
  player.page
    .locator(`[role=gridcell].${mark}`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.square));

async function assertNothingHappened(player) {
  assert.deepEqual(await marked(player, 'selected'), []);
  assert.deepEqual(await marked(player, 'lifted'), []);
  assert.deepEqual(await marked(player, 'beneath'), []);
  assert.deepEqual(await player.notation(), []);
}

for (const kind of ['mouse', 'pen', 'touch']) {
  const options = kind === 'touch' ? PHONE : {};

  test(`${kind}: the piece follows, and its drop is the move`, async (t) => {
    const player = await visit(t, LOCAL, options);
    const hand = await pointer(player, kind);
    await hand.press('g1');
    await hand.moveTo('f3');
    assert.match(await player.listen(), /knight.*G1/i);
    assert.deepEqual(await marked(player, 'beneath'), ['f3']);
    const piece = await centreOf(player.square('g1').locator('svg'));
    const square = await centreOf(player.square('f3'));
    assert.ok(Math.hypot(piece.x - square.x, piece.y - square.y) < 2);
    await hand.release();
    assert.match(await player.listen(), /knight from G1 to F3/);
    assert.deepEqual(await player.notation(), ['Nf3']);
    assert.equal(await player.focused(), 'F3: white knight');
    assert.deepEqual(await marked(player, 'lifted'), []);
  });

  test(`${kind}: a click counts once, even from an unsteady hand`, async (t) => {
    const player = await visit(t, { ...LOCAL, fen: CAPTURE }, options);
    const hand = await pointer(player, kind);
    for (const wobble of [0, 8, 17]) {
      await hand.click('e4', wobble);
      assert.doesNotMatch(await player.listen(), /cancelled/i);
      assert.deepEqual(await marked(player, 'selected'), ['e4']);
      await hand.click('e4', wobble);
      assert.match(await player.listen(), /cancelled/i);
      await assertNothingHappened(player);
    }
    await hand.click('e4');
    await hand.click('d5', 8);
    await player.listen(/D5/);
    assert.deepEqual(await player.notation(), ['exd5']);
  });

  test(`${kind}: a drop off the board cancels`, async (t) => {
    const player = await visit(t, LOCAL, options);
    await (await pointer(player, kind)).drag('e2', OFF_THE_BOARD);
    await player.listen(/cancelled/i);
    await assertNothingHappened(player);
  });
}

for (const key of ['Escape', 'Backspace']) {
  test(`${key} cancels a drag, and the release then does nothing`, async (t) => {
    const player = await visit(t, LOCAL);
    const hand = await pointer(player);
    for (const end of ['e4', 'e2']) {
      await hand.press('e2');
      await hand.moveTo('e3');
      await player.press(key);
      await player.listen(/cancelled/i);
      await hand.moveTo(end);
      await hand.release();
      await assertNothingHappened(player);
    }
  });
}

test('an illegal drop is refused in the words of an illegal click', async (t) => {
  const player = await visit(t, LOCAL);
  const hand = await pointer(player);
  await hand.press('e2');
  await hand.moveTo('e5');
  await player.listen();
  await hand.release();
  const refusal = await player.listen();
  assert.match(refusal, /pawn/i);
  assert.deepEqual(await marked(player, 'selected'), ['e2']);
  assert.deepEqual(await marked(player, 'lifted'), []);
  await hand.click('e5');
  assert.equal(await player.listen(), refusal);
});

test("the opponent's piece stays put, and is not captured by the attempt", async (t) => {
  const player = await visit(t, { ...LOCAL, fen: CAPTURE });
  const hand = await pointer(player);
  await hand.click('e4');
  await hand.press('d5');
  await hand.moveTo('d3');
  await player.listen(/D5/);
  await assertNothingHappened(player);
  await hand.release();
  await assertNothingHappened(player);
});

test('dragging the rook while the king is selected does not castle', async (t) => {
  const player = await visit(t, { ...LOCAL, fen: CAPTURE });
  const hand = await pointer(player);
  await hand.click('e1');
  await hand.drag('h1', 'h5');
  assert.deepEqual(await player.notation(), ['Rh5']);
});

test('a pawn dropped on the last rank waits for its piece', async (t) => {
  const player = await visit(t, { ...LOCAL, fen: PROMOTION });
  const hand = await pointer(player);
  await hand.drag('a7', 'a8');
  await hand.drag('e1', 'e2');
  await player.page.getByRole('button', { name: /rook/i }).click();
  assert.deepEqual(await player.notation(), ['a8=R']);
});

test('a dropped piece does not slide, and a clicked one does', async (t) => {
  const player = await visit(t, LOCAL, { reducedMotion: 'no-preference' });
  const hand = await pointer(player);
  await hand.session.send('Animation.enable');
  await hand.session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const slides = (name) =>
    player.square(name).evaluate((cell) => cell.getAnimations({ subtree: true }).length);
  await hand.drag('e2', 'e4');
  await hand.click('e7');
  await hand.click('e5');
  assert.deepEqual(await player.notation(), ['e4', 'e5']);
  assert.deepEqual([await slides('e4'), await slides('e5')], [0, 1]);
});

test("a screen reader's click, with no press before it, works straight after a drag", async (t) => {
  const player = await visit(t, LOCAL);
  await (await pointer(player)).drag('e2', 'e4');
  for (const name of ['e7', 'e5']) await player.square(name).evaluate((cell) => cell.click());
  assert.deepEqual(await player.notation(), ['e4', 'e5']);
});

test('a second finger cancels a drag', async (t) => {
  const player = await visit(t, LOCAL, PHONE);
  const hand = await pointer(player, 'touch');
  await hand.press('e2');
  await hand.moveTo('e4');
  await player.listen();
  const touchPoints = [
    { id: 0, ...(await centreOf(player.square('e4'))) },
    { id: 1, ...(await centreOf(player.square('b2'))) },
  ];
  await hand.session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await hand.release();
  await player.listen(/cancelled/i);
  await assertNothingHappened(player);
});

test('a finger scrolls the page from an empty square, and not from a piece', async (t) => {
  const player = await visit(t, LOCAL, PHONE);
  const hand = await pointer(player, 'touch');
  // Our own page fits the window, but a host's may not.
  await player.page.evaluate(() => (document.body.style.paddingBottom = '100vh'));
  const scrolled = () => player.page.evaluate(() => scrollY);
  const start = await scrolled();
  await hand.drag('e2', 'e4');
  await player.listen(/E4/);
  assert.equal(await scrolled(), start);
  await hand.drag('c3', 'c7');
  await until(async () => (await scrolled()) > start, 'the page to scroll');
  assert.deepEqual(await player.notation(), ['e4']);
});
