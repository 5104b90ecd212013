import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stopTime, useBrowser } from './support/browser.js';
import { until } from './support/player.js';
import { AS_BLACK, AS_WHITE, LOCAL, MATE_IN_ONE, PROMOTION } from './support/positions.js';

const visit = useBrowser();

test('two friends fill in the form and play to checkmate by keyboard alone', async (t) => {
  const player = await visit(t);
  // The first stop is the offer of a tour.
  await player.press('Tab', 'Tab', 'ArrowDown', 'Tab', 'Enter', 'Tab', 'ArrowDown', 'Tab');
  await player.page.keyboard.type('North');
  await player.press('Tab');
  await player.page.keyboard.type('South');
  assert.match(await player.ask('Enter'), /North.*white.*South.*black/i);
  assert.equal(await player.focused(), 'E2: white pawn');

  assert.match(await player.move('e2e4'), /North.*pawn from E2 to E4/);
  for (const move of ['e7e5', 'f1c4', 'b8c6', 'd1h5', 'g8f6']) await player.move(move);
  assert.match(await player.move('h5f7'), /queen.*pawn.*checkmate/i);

  assert.equal(await player.focused(), 'F7: white queen');
  assert.deepEqual(await player.notation(), ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7#']);
  assert.equal(
    await player.page.locator('.result:visible').textContent(),
    'North wins by checkmate.',
  );
  const moves = await player.page.getByRole('group', { name: 'Moves' }).ariaSnapshot();
  assert.match(moves, /Move 4: .*queen/);
  assert.doesNotMatch(moves, /Qxf7/);
  const spoken = (await player.spoken()).map((message) => message.trim());
  assert.equal(new Set(spoken).size, spoken.length, 'nothing is said twice');
  assert.deepEqual(await player.page.locator('.messages li').allTextContents(), spoken);
});

test("the bot punishes the fool's opening, and each move is heard once and in order", async (t) => {
  const player = await visit(t, {
    ...AS_WHITE,
    fen: 'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2',
  });
  await player.move('g2g4');
  await until(async () => /checkmate/i.test((await player.spoken()).join()), 'the mate');
  const moves = (await player.spoken()).join(' ').match(/from \w\d to \w\d/g);
  assert.deepEqual(moves, ['from G2 to G4', 'from D8 to H4']);
  assert.equal(await player.focused(), 'G4: white pawn');
});

test('a whole game against the bot is played by keyboard from the first move', async (t) => {
  const { loadEngine } = await import('../../dist/engine.js');
  const engine = await loadEngine();
  // With the worker gone the bot thinks briefly, and with time stopped its pause can be skipped.
  const prepare = async (page) => {
    await stopTime(page);
    await page.addInitScript(() => delete window.Worker);
  };
  const player = await visit(t, AS_WHITE, { prepare });
  const mirror = engine.newGame({ listener: 'spectator' });
  t.after(() => mirror.close());

  while (!mirror.view().end) {
    const { legal, moves } = mirror.view();
    // Marching the king up the board loses quickly.
    const kingSquare = Object.entries(mirror.view().pieces.white).find(
      ([, piece]) => piece === 'king',
    )[0];
    const advance = (move) =>
      (move.startsWith(kingSquare) ? 10 * (move[3] - move[1]) : 0) + Number(move === 'e2e3');
    const move = legal.reduce((best, other) => (advance(other) > advance(best) ? other : best));
    await player.type(move);
    if (mirror.send({ type: 'move', by: 'white', text: move }).view.end) break;
    await player.page.clock.runFor(1500);
    await player.listen(/Computer.*(from|castles)/);
    const reply = (await player.notation())[moves.length + 1];
    assert.ok(mirror.send({ type: 'move', by: 'black', text: reply }).ok);
  }
  assert.deepEqual(
    await player.labels(),
    (await player.labels()).map((label) => mirror.view().labels[label.slice(0, 2).toLowerCase()]),
  );
  assert.ok(await player.page.locator('.result').isVisible());
  assert.doesNotMatch((await player.spoken()).join(), /background/);
});

test('as black the board starts flipped and the bot opens from its worker', async (t) => {
  const player = await visit(t, AS_BLACK);
  assert.match(player.greeting, /black is at the bottom/);
  assert.equal((await player.labels())[0], 'H1: white rook');
  await until(async () => (await player.notation()).length === 1, "the bot's move");
  assert.equal(player.page.workers().length, 1);
  assert.doesNotMatch((await player.spoken()).join(), /background/);
  assert.equal(await player.focused(), 'E7: black pawn');
});

test("after an undo on the bot's turn, its stale move is never played", async (t) => {
  const player = await visit(t, AS_WHITE, { prepare: stopTime });
  await player.type('e4');
  await player.ask('Shift+U');
  await player.page.clock.runFor(60_000);
  assert.deepEqual(await player.notation(), []);
  assert.equal(await player.label('e2'), 'E2: white pawn');
  assert.doesNotMatch((await player.spoken()).join(), /background/);
});

for (const [fault, body] of [
  ['crashes', 'throw new Error("broken");'],
  ['never answers', ''],
]) {
  test(`when the worker ${fault}, the page says so and the bot plays on`, async (t) => {
    const prepare = async (page) => {
      await stopTime(page);
      // The script's own error would otherwise count as one of the page's.
      await page.addInitScript(() => addEventListener('error', (event) => event.preventDefault()));
      await page
        .context()
        .route('**/*engine-worker.js', (route) =>
          route.fulfill({ contentType: 'text/javascript', body }),
        );
    };
    const player = await visit(t, { ...AS_WHITE, level: 9 }, { prepare });
    await player.type('e4');
    if (!body) await player.page.clock.runFor(8000);
    await player.listen(/Computer.*from/);
    assert.match((await player.spoken()).join(), /E2 to E4.*cannot think in the background.*from/);
    assert.equal((await player.notation()).length, 2);
  });
}

test('a game is played by touch, through promotion and its cancelling', async (t) => {
  const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } };
  const player = await visit(t, { ...LOCAL, fen: PROMOTION }, phone);
  const advance = async () => {
    await player.square('a7').tap();
    await player.square('a8').tap();
  };
  await advance();
  await player.button('Cancel').tap();
  assert.equal(await player.label('a7'), 'A7: white pawn');
  await advance();
  await player.button('Rook').tap();
  assert.equal(await player.focused(), 'A8: white rook');
  await player.button('Offer draw').tap();
  await player.button('Accept').tap();
  assert.equal(await player.page.locator('.result:visible').textContent(), 'Drawn by agreement.');
});

test('a click with no focus before it, as from browse mode, picks up the piece', async (t) => {
  const player = await visit(t, LOCAL);
  await player.button('Commands').focus();
  await player.square('g1').dispatchEvent('click');
  assert.equal(await player.focused(), '[G1: white knight]');
  assert.deepEqual(await player.page.locator('.target').allTextContents(), ['F3', 'H3']);
});

test('an undo after checkmate takes the result away and leaves the focus on the board', async (t) => {
  const player = await visit(t, { ...LOCAL, fen: MATE_IN_ONE });
  await player.move('a1a8');
  assert.equal(await player.page.locator('.check').textContent(), 'G8: black king');
  await player.ask('Shift+U');
  await player.button('Accept').focus();
  await player.ask('Enter');
  assert.equal(await player.focused(), 'A8');
  assert.ok(await player.page.locator('.result').isHidden());
  assert.deepEqual(await player.notation(), []);
});

test('the timer counts down, warns, moves for the player and pauses in a hidden tab', async (t) => {
  const player = await visit(t, { ...LOCAL, timer: 15 }, { prepare: stopTime });
  const { page } = player;
  const countdown = (color) => page.locator(`.player.${color} .countdown`).textContent();

  await player.type('e4');
  assert.deepEqual([await countdown('white'), await countdown('black')], ['', '0:15']);
  await page.clock.runFor(3000);
  await player.setHidden(true);
  await page.clock.runFor(600_000);
  await player.setHidden(false);
  assert.equal(await countdown('black'), '0:12');
  await player.listen();
  assert.match(await player.ask('Shift+T'), /12 seconds/);

  await page.clock.runFor(7000);
  assert.match(await player.listen(), /(5|five) seconds/i);
  assert.equal(await countdown('black'), '0:05');
  await page.clock.runFor(5000);
  assert.match(await player.listen(), /time is up.*from/i);
  assert.equal((await player.notation()).length, 2);
  assert.equal(await countdown('white'), '0:15');
});
