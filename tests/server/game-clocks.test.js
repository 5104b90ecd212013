import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { engine } from '../support/engine.js';
import { CURRENT, Guest, act, arrive, playMoves, seatTwo, startCommand } from './guests.js';

const server = await startCommand(null);
after(async () => assert.deepEqual(await server.stop(), { code: 0, complaints: '' }));

const seat = (options) => seatTwo(server, options, CURRENT);

async function viewOf(guest) {
  await guest.join();
  return engine.loadGame(JSON.stringify(guest.save)).view();
}

async function rematch(one, other) {
  await act(one, { type: 'resign' }, other);
  for (const guest of [one, other]) guest.send({ type: 'rematch', game: guest.game, accept: true });
  await Promise.all([one.find('table'), other.find('table')]);
}

describe('game clocks', { concurrency: true }, () => {
  test("the server reckons each clock, whatever the player's fact says", async () => {
    const { white, black } = await seat({ clock: { seconds: 600, increment: 5 } });
    await sleep(50);
    await playMoves(white, black, 'e2e4 e7e5');
    assert.equal((await viewOf(black)).clock.black, 600_000, 'The first moves are free.');
    await sleep(1200);
    const claims = { clock: 999_000, lag: 5000, timeLeft: 1, now: 0 };
    const fact = await act(white, { type: 'move', move: 'g1f3', ...claims }, black);
    assert.ok(fact.clock > 500_000 && fact.clock < 605_000, String(fact.clock));
    assert.equal((await viewOf(black)).clock.white, fact.clock);
  });

  for (const [fen, winner] of [
    ['r3k3/8/8/8/8/8/8/R3K3 w - - 0 1', 'black'],
    ['4k3/8/8/8/8/8/8/R3K3 w - - 0 1', null],
  ]) {
    test(`a clock that runs out is a ${winner ? 'loss' : 'draw with a bare king'}`, async () => {
      const { white, black } = await seat({ fen, clock: { seconds: 1, blackSeconds: 600 } });
      await playMoves(white, black, 'e1e2 e8e7');
      const { fact } = await black.next('fact');
      assert.deepEqual([fact.type, fact.by, fact.move], ['timeUp', 'white', undefined]);
      const view = await viewOf(black);
      assert.deepEqual([view.end, view.winner, view.clock.white], ['timeout', winner, 0]);
    });
  }

  test('the measured round trip is not charged, up to the bound', async (context) => {
    const BOUND = 300;
    const bounded = await startCommand(context, { limits: { lagMilliseconds: BOUND } });
    const white = await Guest.connect(bounded, { ...CURRENT, autoPong: false });
    const pinged = new Promise((resolve) => white.socket.once('ping', resolve));
    const { table } = await white.create({ clock: { seconds: 600 } });
    await pinged;
    await sleep(5 * BOUND);
    white.socket.pong();
    const black = await arrive(bounded, table, CURRENT);
    await white.drain();
    await playMoves(white, black, 'e2e4 e7e5');
    const start = performance.now();
    await sleep(4 * BOUND);
    const charged = 600_000 - (await act(white, 'g1f3', black)).clock;
    assert.ok(charged > 0, 'A slow answer to the ping buys no more than the bound.');
    assert.ok(charged < performance.now() - start - BOUND / 2, String(charged));
  });

  test('an undo gives back the clocks as they stood', async () => {
    const { white, black } = await seat({ clock: { seconds: 600, increment: 30 } });
    await playMoves(white, black, 'e2e4 e7e5 g1f3');
    await act(white, { type: 'requestUndo' }, black);
    await act(black, { type: 'answer', accept: true }, white);
    assert.ok((await viewOf(white)).clock.white <= 600_000);
  });

  test('in a rematch each player keeps their own time', async () => {
    const { white, black } = await seat({ clock: { seconds: 600, blackSeconds: 60 } });
    await rematch(white, black);
    assert.deepEqual((await viewOf(white)).clock, { white: 60_000, black: 600_000 });
  });

  test('a clock and a turn timer together are refused', async () => {
    const host = await Guest.connect(server, CURRENT);
    const { code } = await host.create({ clock: { seconds: 60 }, turnSeconds: 30 });
    assert.equal(code, 'bad_option');
  });
});

test('a Chess960 start stays when the friend sits, and is played from both sides', async () => {
  const host = await Guest.connect(server, CURRENT);
  const { table } = await host.create({ variant: 'chess960' });
  const { startFen, seed } = host.save;
  const friend = await arrive(server, table, CURRENT);
  await host.drain();
  assert.deepEqual([friend.save.startFen, friend.save.options.variant], [startFen, 'chess960']);
  await rematch(host, friend);
  assert.deepEqual([host.seat, host.save.startFen], ['black', startFen]);
  await rematch(host, friend);
  assert.equal(host.save.options.variant, 'chess960');
  assert.notEqual(host.save.seed, seed);
});

test('Chess960 castling outlasts a kill', async (context) => {
  const first = await startCommand(context);
  const fen = 'rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1';
  const { white, black, table } = await seatTwo(first, { variant: 'chess960', fen }, CURRENT);
  await playMoves(white, black, 'b1h1 b8a8');
  await first.stop('SIGKILL');
  const back = await arrive(await startCommand(context, { data: first.data }), table, white.person);
  assert.match(back.save.fen, /^2kr3r\/.*\/R4RK1 w -/);
});

test('the stricter endings hold: a dead position, fivefold, and a claim with the move', async () => {
  const dead = await seat({ fen: '4k3/8/8/p2p2p1/P2P2P1/8/4r3/4K3 w - - 0 1' });
  await act(dead.white, 'e1e2', dead.black);
  assert.equal((await viewOf(dead.white)).end, 'dead_position');

  const dance = 'g1f3 g8f6 f3g1 f6g8';
  const byClaim = { autoDraw: false, drawClaims: true };
  const five = await seat(byClaim);
  await playMoves(five.white, five.black, Array(4).fill(dance).join(' '));
  assert.equal((await viewOf(five.white)).end, 'repetition');

  const { white, black } = await seat(byClaim);
  await playMoves(white, black, `${dance} g1f3 g8f6 f3g1`);
  assert.equal((await act(black, { type: 'claimDraw', move: 'f6g8' }, white)).move, 'f6g8');
  assert.equal((await viewOf(white)).end, 'repetition');
});
