import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fingerprint } from '../../ci/steps/modules.js';
import { BUILDS_KEPT, recall, remember } from '../../ci/support/build-cache.js';
import { scratchFolder } from './support.js';

function write(folder, name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

test("the modules' key follows all that goes into them, and not the checkout's place", (context) => {
  const [root, clone, tools] = [1, 2, 3].map(() => scratchFolder(context));
  const project = { compiler: join(tools, 'emcmake'), jansson: tools };
  write(tools, 'emcmake', '');
  for (const folder of [root, clone]) write(folder, 'engine/chess/text.c', 'one');
  write(clone, 'wasm-bridge/engine.js', 'not compiled');
  assert.equal(fingerprint(project, root), fingerprint(project, clone));

  const changes = [
    () => write(root, 'engine/chess/text.c', 'two'),
    () => write(root, 'engine/speech/locales/en.json', '{}'),
    () => write(root, 'wasm-bridge/exports.txt', ''),
    () => write(root, 'CMakeLists.txt', ''),
    () => write(tools, 'src/load.c', ''),
    () => utimesSync(project.compiler, 1, 1),
  ];
  for (const change of changes) {
    const before = fingerprint(project, root);
    change();
    assert.notEqual(fingerprint(project, root), before, String(change));
  }
});

test('the cache gives back what it was given, and drops its oldest builds', (context) => {
  process.env.EARSHOT_CACHE = scratchFolder(context);
  const shelf = join(process.env.EARSHOT_CACHE, 'builds');
  const files = new Map([['engine.wasm', Buffer.from('module')]]);
  remember('oldest', files);
  remember('oldest', files);
  assert.deepEqual(recall('oldest'), files);
  utimesSync(join(shelf, 'oldest'), 1, 1);
  for (let key = 0; key < BUILDS_KEPT; key++) remember(String(key), files);
  assert.equal(recall('oldest'), undefined);
  assert.equal(readdirSync(shelf).length, BUILDS_KEPT);
});
