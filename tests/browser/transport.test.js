// Boards that share a game through a relay which knows no chess, and only keeps the order.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stopTime, useBrowser } from './support/browser.js';
import { until } from './support/player.js';

const visit = useBrowser();
const NAMES = { white: 'North', black: 'South' };

class Relay {
  /** What the boards have sent, and nobody has received yet. */
  waiting = [];
  boards = [];

  async seat(t, seat, from = NAMES) {
    const player = await visit(t, {}, { prepare: stopTime });
    await player.page.exposeFunction('toRelay', (fact) => this.waiting.push(fact));
    await player.page.evaluate(
      async (given) => {
        window.gaps = 0;
        const transport = { seat: given.seat, send: window.toRelay, onGap: () => window.gaps++ };
        window.link = await document.querySelector('earshot-chess').connect(transport, given.from);
      },
      { seat, from },
    );
    player.greeting = await player.listen();
    player.receive = (fact) => player.page.evaluate((given) => window.link.receive(given), fact);
    player.snapshot = () => player.page.evaluate(() => window.link.snapshot());
    this.boards.push(player);
    return player;
  }

  /** Passes on the next facts, once that many have been sent. */
  async pass(count = 1, boards = this.boards) {
    await until(() => this.waiting.length >= count, 'a fact');
    const facts = this.waiting.splice(0, count);
    for (const fact of facts) for (const board of boards) await board.receive(fact);
    return facts;
  }
}

async function typeMove(player, move) {
  await player.press('m');
  await player.page.keyboard.insertText(move);
  await player.press('Enter', 'Escape');
}

async function twoBoards(t, options) {
  const relay = new Relay();
  const from = { ...NAMES, ...options };
  return [relay, await relay.seat(t, 'white', from), await relay.seat(t, 'black', from)];
}

test('a move counts when it comes back, once, and each hears it with their own ear', async (t) => {
  const [relay, white, black] = await twoBoards(t);
  assert.match(black.greeting, /^New game. North is white. You are black/);
  assert.match(await white.ask('Enter'), /pawn/i);
  await white.press('ArrowUp', 'ArrowUp', 'Enter');
  assert.equal(await white.label('e4'), 'E4');
  assert.match(await white.ask('Shift+D'), /still on its way/);
  const [fact] = await relay.pass();
  assert.deepEqual(fact, { seq: 1, type: 'move', by: 'white', move: 'e2e4' });
  assert.match(await white.listen(), /^You move pawn from E2 to E4/);
  assert.match(await black.listen(), /^North moves pawn from E2 to E4/);
  for (const bad of [
    fact,
    null,
    { seq: 2, type: 'move', by: 'white', move: 'e7e5' },
    { seq: 2, type: 'move', by: 'black', move: 'e5' },
    { seq: 2, type: 'timeUp', by: 'black', move: 'e7e5' },
    { seq: 2, type: 'square', by: 'black', square: 'e7' },
  ])
    assert.equal(await black.receive(bad), false);
  assert.deepEqual(await black.snapshot().then(({ seq }) => seq), 1);
});

test('a spectator starts from a snapshot, may only ask, and catches up after a gap', async (t) => {
  const [relay, white, black] = await twoBoards(t);
  await white.ask('Enter');
  const watcher = await relay.seat(t, 'spectator', await white.snapshot());
  assert.equal(await watcher.label('e2'), 'E2: white pawn');
  assert.match(await watcher.ask('Enter'), /You are watching/);
  assert.match(await watcher.ask('s'), /North/);
  await typeMove(white, 'e4');
  await relay.pass(1, [white, black]);
  await typeMove(black, 'c5');
  await relay.pass();
  assert.equal(await watcher.page.evaluate(() => window.gaps), 1);
  await watcher.page.evaluate((given) => window.link.restore(given), await black.snapshot());
  assert.match(await watcher.listen(), /C7 to C5/);
  assert.deepEqual(await watcher.labels(), await white.labels());
});

test('a move that loses its place to an offer goes again, and an offer that loses is told', async (t) => {
  const [relay, white, black] = await twoBoards(t);
  await black.press('Shift+D');
  await until(() => relay.waiting.length, 'the offer');
  await typeMove(white, 'e4');
  await relay.pass(2);
  await relay.pass();
  await black.listen(/North moves pawn.*lapsed/);
  await typeMove(black, 'e5');
  await until(() => relay.waiting.length, 'the move');
  await white.press('Shift+U');
  await relay.pass(2);
  await white.listen(/did not count/);
  assert.equal((await white.snapshot()).seq, 3);
});

test("the time is up when a board says so, and the opponent's speaks for one that is gone", async (t) => {
  const [relay, white, black] = await twoBoards(t, { turnSeconds: 15 });
  await white.page.clock.runFor(20_000);
  assert.match(await white.listen(), /5 seconds left/);
  assert.deepEqual(await white.notation(), []);
  assert.equal((await relay.pass())[0].type, 'timeUp');
  await black.listen(/time.*North moves/i);
  assert.match(await black.ask('Shift+T'), /15 seconds/);
  await white.page.clock.runFor(18_500);
  await relay.pass();
  await black.listen(/time.*You move/i);
  assert.deepEqual(await white.notation(), await black.notation());
});

test('an import needs a yes, and a damaged snapshot changes nothing', async (t) => {
  const [relay, white, black] = await twoBoards(t);
  await white.press('i');
  await white.page.keyboard.insertText('4k3/P7/8/8/8/8/8/4K3 w - - 0 1');
  await white.press('Enter');
  await relay.pass();
  await black.listen(/North asks .* 3 pieces/);
  assert.equal(await white.button('Accept').isVisible(), false);
  await black.press('y');
  await relay.pass();
  await white.listen(/Position imported/);
  assert.match(await white.type('a8'), /promot/i);
  await white.press('r');
  assert.equal((await relay.pass())[0].move, 'a7a8r');
  const { save } = await white.snapshot();
  const restore = (given) =>
    black.page.evaluate((snapshot) => window.link.restore(snapshot), given);
  await assert.rejects(restore({ seq: 9, save: save.replace('a7a8r', 'a7a8q') }), /save/i);
  await assert.rejects(restore({ save }), /needs seq/);
  assert.equal(await black.label('a8'), 'A8: white rook');
});
