// Pages of the first protocol. With EARSHOT_RELEASED, the dist/ folder of the build that was released
// with it, that build's own engine reads all that the server sends, and its own page plays.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../ci/support/paths.js';
import { CURRENT, Guest, act, arrive, playMoves, seatTwo, startCommand } from './guests.js';
import { scratchFolder } from './support.js';
import { startServerWithTables } from './with-tables.js';

const RELEASED = process.env.EARSHOT_RELEASED && resolve(process.env.EARSHOT_RELEASED);
const released =
  RELEASED && (await (await import(pathToFileURL(join(RELEASED, 'engine.js')))).loadEngine());
const BEFORE_DEAD = '4k3/8/8/p2p2p1/P2P2P1/8/4r3/4K3 w - - 0 1';
const BY_CLAIM = { autoDraw: false, drawClaims: true };
const DANCE = 'g1f3 g8f6 f3g1 f6g8';
/** The one refusal at which that page says to reload. */
const RELOAD = 'bad_message';

const server = await startCommand(null, {
  limits: { abandonTimedSeconds: 0, heartbeatSeconds: 3600 },
});
after(async () => assert.deepEqual(await server.stop(), { code: 0, complaints: '' }));

/** The latest snapshot's ending, as that page finds it. */
function endingFor({ save }) {
  assert.deepEqual([save.version, save.options.strictEndings], [1, undefined]);
  return released ? released.loadGame(JSON.stringify(save)).view().end : save.end;
}

async function seatMixed(options, host, guest) {
  const white = await Guest.connect(server, host);
  const { table } = await white.create(options);
  const black = await arrive(server, table, guest);
  await white.drain();
  return { white, black, table, old: host ? black : white };
}

for (const [who, host, guest] of [
  ['both pages are', undefined, undefined],
  ["the host's page is", undefined, CURRENT],
  ["the guest's page is", CURRENT, undefined],
]) {
  test(`where ${who} released, so are the endings and the snapshots`, async () => {
    const dead = await seatMixed({ fen: BEFORE_DEAD, turnSeconds: 600 }, host, guest);
    const board = released && released.loadGame(JSON.stringify(dead.old.save));
    const facts = [await act(dead.white, 'e1e2', dead.black)];
    facts.push(await act(dead.black, 'e8e7', dead.white));
    for (const { type, by, move } of board ? facts : [])
      assert.ok(board.send({ type, by, text: move }).ok);
    const fields = ['game', 'present', 'rematch', 'seat', 'snapshot', 'table', 'type', 'waiting'];
    assert.deepEqual(Object.keys(await dead.old.join()).sort(), fields);
    assert.equal(endingFor(dead.old), null);

    const { white, black, old } = await seatMixed(BY_CLAIM, host, guest);
    await playMoves(white, black, Array(5).fill(DANCE).join(' '));
    await act(white, { type: 'claimDraw' }, black);
    for (const player of [white, black]) player.send({ type: 'rematch', game: 1, accept: true });
    await old.find('table');
    await (old === white ? black : white).find('table');
    await playMoves(black, white, Array(5).fill(DANCE).join(' '));
    await old.join();
    assert.deepEqual([old.game, endingFor(old)], [2, null]);
  });
}

test('a released page is told to reload for clocks or Chess960, and takes no seat', async () => {
  const shredder = 'nrk4r/8/8/8/8/8/8/NRK4R w HBhb - 0 1';
  for (const options of [{ clock: { seconds: 600 } }, { variant: 'chess960' }, { fen: shredder }]) {
    const host = await Guest.connect(server, CURRENT);
    const { table } = await host.create(options);
    const old = await Guest.connect(server);
    assert.equal((await old.join(table)).code, RELOAD);
    assert.equal((await old.create(options)).code, RELOAD);
    assert.deepEqual(await host.drain(), []);
    assert.equal((await arrive(server, table, { ...old.person, ...CURRENT })).seat, 'black');
  }
});

test('nothing is claimed or imported that a released opponent could not follow', async () => {
  const { white, black } = await seatMixed({ turnSeconds: 600 }, CURRENT);
  white.propose({ type: 'importFen', fen: 'nrk4r/8/8/8/8/8/8/NRK4R w HBhb - 0 1' });
  assert.equal(await white.refusal(), 'bad_fact');
  white.send({ type: 'phrase', id: 'hello' });
  await white.next('phrase');
  assert.deepEqual(await black.drain(), []);
  await black.leave();
  await white.next('presence');
  white.propose({ type: 'abandon' });
  assert.equal(await white.refusal(), 'not_abandoned');
});

test('a claim with the move reaches a released page as a snapshot', async () => {
  const { white, black } = await seatMixed(BY_CLAIM, undefined, CURRENT);
  await playMoves(white, black, `${DANCE} g1f3 g8f6 f3g1`);
  await act(black, { type: 'claimDraw', move: 'f6g8' });
  await white.next('table');
  assert.deepEqual([white.seq, endingFor(white)], [8, 'repetition']);
});

test('a released page watches a stricter game, until an ending that it lacks', async () => {
  const { white, black, table } = await seatTwo(server, { fen: BEFORE_DEAD }, CURRENT);
  const watcher = await arrive(server, table);
  assert.equal(endingFor(watcher), null);
  await Promise.all([white.drain(), black.drain()]);
  await act(white, 'e1e2', black, watcher);
  assert.equal(await watcher.refusal(), RELOAD);
});

describe('the released page', { skip: !RELEASED && 'needs EARSHOT_RELEASED' }, async () => {
  const { useShell } = await import('../browser/support/browser.js');
  const open = useShell();

  let upgraded;
  before(async () => {
    // As for a tab that was opened before an upgrade. The page's own module has a stamped name.
    const root = scratchFolder();
    cpSync(RELEASED, root, { recursive: true });
    cpSync(join(DIST, 'engine.wasm'), join(root, 'engine.wasm'));
    upgraded = await startServerWithTables({ root });
  });
  after(() => upgraded.close());

  async function follow(context, table) {
    const player = await open(context, `${upgraded.url}?table=${table}`);
    await player.dialog.getByRole('textbox').fill('Old');
    await player.press('Enter');
    return player;
  }

  test('plays on past a dead position with a current one', async (context) => {
    const host = await Guest.connect(upgraded, { name: 'New', ...CURRENT });
    const { table } = await host.create({ fen: BEFORE_DEAD, turnSeconds: 600 });
    const player = await follow(context, table);
    await host.find('table');
    await act(host, 'e1e2');
    await player.listen(/New .*rook/);
    await player.move('e8e7');
    assert.equal((await host.next('fact')).fact.move, 'e8e7');
    await act(host, { type: 'resign' });
    await player.listen(/New resigns/);
  });

  test('watches a stricter game, and says to reload at its dead position', async (context) => {
    const { white, black, table } = await seatTwo(upgraded, { fen: BEFORE_DEAD }, CURRENT);
    const watcher = await follow(context, table);
    await Promise.all([white.next('presence'), black.next('presence')]);
    await act(white, 'e1e2', black);
    await watcher.listen(/Reload it/);
  });

  for (const options of [{ clock: { seconds: 600 } }, { variant: 'chess960' }]) {
    test(`says to reload at a table with a ${Object.keys(options)}`, async (context) => {
      const { table } = await (await Guest.connect(upgraded, CURRENT)).create(options);
      await (await follow(context, table)).listen(/Reload it/);
    });
  }
});
