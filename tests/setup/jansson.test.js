import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bareMachine } from './support.js';

const provideJansson = (machine, environment) =>
  machine.evaluate(
    `import { runScript } from './ci/support/failure.js';
    import { provideJansson } from './ci/tools/jansson.js';
    globalThis.fetch = async () => new Response('', { status: 503 });
    await runScript(async () => console.log(await provideJansson('cmake')));`,
    environment,
  );

test('an archive with the wrong hash is refused and leaves nothing in the cache', (context) => {
  const machine = bareMachine(context);
  const archive = join(machine.home, 'jansson.tar.gz');
  writeFileSync(archive, 'something else');
  const { status, stderr } = provideJansson(machine, { EARSHOT_JANSSON: archive });
  assert.equal(status, 1);
  assert.match(stderr, /SHA-256 is [0-9a-f]{64}, not c739578b/);
  assert.deepEqual(readdirSync(machine.cache), []);
});

test('a folder that the user names is used as it is', (context) => {
  const machine = bareMachine(context);
  writeFileSync(join(machine.home, 'CMakeLists.txt'), '');
  assert.equal(provideJansson(machine, { EARSHOT_JANSSON: machine.home }).lastLine, machine.home);
});

test('when every source fails, each fault is told with what to do', (context) => {
  const { status, stderr } = provideJansson(bareMachine(context));
  assert.equal(status, 1);
  assert.match(stderr, /no apt[^]*answered 503[^]*Jansson 2\.14 is missing[^]*EARSHOT_JANSSON/);
});
