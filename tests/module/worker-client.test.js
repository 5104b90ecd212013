// Node has no Worker, so these take the client's way on the page's thread. The browser suite has the rest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WorkerClient } from '../../wasm-bridge/worker-client.js';
import { engine } from '../support/engine.js';

const MATE_IN_ONE = { fen: '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1' };

test('with no worker, calls are answered briefly and in turn, and the failure is told once', async () => {
  const heard = [];
  const client = new WorkerClient({ onFailure: () => heard.push('failure') });
  const calls = [MATE_IN_ONE, {}].map((request) => client.call(engine, 'search', request));
  calls.forEach((call, index) => call.then(() => heard.push(index)));
  assert.deepEqual(heard, []);
  const [mate, opening] = await Promise.all(calls);
  assert.equal(mate.move, 'a1a8');
  assert.ok(opening.nodes <= 4000);
  assert.deepEqual(heard, ['failure', 0, 1]);
});

test("a call rejects with the engine's refusal, and the next is answered", async () => {
  const client = new WorkerClient();
  await assert.rejects(client.call(engine, 'search', { level: 99 }), { code: 'bad_option' });
  assert.equal((await client.call(engine, 'search', MATE_IN_ONE)).move, 'a1a8');
});

test('a cancelled call is never made, whether it was under way, waiting or not yet asked', async () => {
  const client = new WorkerClient();
  const stop = new AbortController();
  const made = [];
  const run = (name, signal) => client.run({ call: name }, () => made.push(name), { signal });
  const calls = [run('first', stop.signal), run('kept'), run('waiting', stop.signal)];
  stop.abort();
  calls.push(run('late', stop.signal));
  const outcomes = (await Promise.allSettled(calls)).map(({ reason }) => reason?.name);
  assert.deepEqual(outcomes, ['AbortError', undefined, 'AbortError', 'AbortError']);
  assert.deepEqual(made, ['kept']);
});

test('closing rejects the open calls and all later ones', async () => {
  const client = new WorkerClient();
  const open = client.call(engine, 'search', MATE_IN_ONE);
  client.close();
  await assert.rejects(open, { name: 'AbortError' });
  await assert.rejects(client.call(engine, 'search', MATE_IN_ONE), { name: 'AbortError' });
});
