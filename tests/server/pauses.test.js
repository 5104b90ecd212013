// No player is charged for a server that is stopped, held up or unable to write.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Uptime } from '../../web/server/tables/uptime.js';
import { CURRENT, act, playMoves, seatTwo, startCommand } from './guests.js';
import { blockWrites } from './support.js';

const TURN_SECONDS = 3;
const LONGER_THAN_THE_TURN = 1000 * TURN_SECONDS + 600;
const CONTROLS = {
  'turn timer': [{ turnSeconds: TURN_SECONDS }],
  clock: [{ clock: { seconds: TURN_SECONDS } }, CURRENT],
};
const skip = process.platform === 'win32' && 'Windows cannot suspend a process';

async function begin(context, [options, person], limits) {
  const server = await startCommand(context, { limits });
  const seated = await seatTwo(server, options, person);
  await playMoves(seated.white, seated.black, 'e2e4 e7e5');
  return { server, ...seated };
}

test('uptime stands while the thread is held, and tells of a long pause', async (context) => {
  let uptime;
  const paused = new Promise((resolve) => (uptime = new Uptime(1000, resolve)));
  context.after(() => uptime.stop());
  const before = uptime.now();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1050);
  assert.equal(uptime.now(), before);
  assert.ok((await paused) >= 1000);
  assert.ok(uptime.now() - before < 1000);
});

describe('our pauses', { concurrency: true }, () => {
  for (const [name, control] of Object.entries(CONTROLS)) {
    test(`a move sent to a stopped server counts, on a ${name}`, { skip }, async (context) => {
      const { server, white, black } = await begin(context, control, { heartbeatSeconds: 3 });
      server.child.kill('SIGSTOP');
      white.propose({ type: 'move', move: 'a2a3' });
      await sleep(LONGER_THAN_THE_TURN);
      server.child.kill('SIGCONT');
      const { fact } = await black.find('fact');
      assert.deepEqual([fact.type, fact.move], ['move', 'a2a3']);
      await server.logs(/held up for \d+\.\d seconds/);
    });

    test(`after a stop, boards are given the ${name} again`, { skip }, async (context) => {
      const { server, white, black } = await begin(context, control);
      server.child.kill('SIGSTOP');
      await sleep(LONGER_THAN_THE_TURN);
      server.child.kill('SIGCONT');
      await Promise.all([white.next('table'), black.next('table')]);
      assert.equal((await act(white, 'a2a3', black)).type, 'move');
    });

    test(`a ${name} stands for a move that could not be stored`, async (context) => {
      const { server, white, black } = await begin(context, control, { graceSeconds: 600 });
      const unblock = blockWrites(server);
      white.propose({ type: 'move', move: 'a2a3' });
      assert.equal((await white.find('refused')).code, 'storage');
      await sleep(LONGER_THAN_THE_TURN);
      unblock();
      await server.logs(/Writing works again/);
      white.propose({ type: 'move', move: 'a2a3' });
      const { fact } = await black.find('fact');
      assert.deepEqual([fact.type, fact.move], ['move', 'a2a3']);
      assert.equal((await black.find('fact')).fact.type, 'timeUp', 'Then time runs again.');
    });
  }

  test('boards are told that the time stands, and it runs again after the grace', async (context) => {
    const { server, white } = await begin(context, CONTROLS.clock, { graceSeconds: 0 });
    const unblock = blockWrites(server);
    white.propose({ type: 'move', move: 'a2a3' });
    assert.equal((await white.find('table')).stopped, true);
    unblock();
    assert.equal((await white.find('table')).stopped, false);
    assert.equal((await white.next('fact')).fact.type, 'timeUp');
  });
});
