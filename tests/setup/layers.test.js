// Includes and imports point one way, as docs/architecture.md draws them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import { test } from 'node:test';
import { filesIn } from '../../ci/steps/sources.js';
import { ROOT } from '../../ci/support/paths.js';

/** Each may use itself and any after it. */
const LAYERS = [
  'web/',
  'wasm-bridge/',
  'engine/tools/',
  'engine/protocol/',
  'engine/speech/',
  'engine/session/',
  'engine/analysis/',
  'engine/search/',
  'engine/chess/',
];
const INCLUDE = /^#include "(\w+\/[^"]+)"/gm;
const IMPORT = /(?:from |import[ (])'(\.[^']+)'/g;

/** Every file of the product with each file that it names, JSDoc's imports included. */
const uses = ['web', 'wasm-bridge', 'engine']
  .flatMap((folder) => filesIn(folder, /\.([ch]|js)$/))
  .flatMap((path) => {
    const source = readFileSync(join(ROOT, path), 'utf8');
    const used = path.endsWith('.js')
      ? [...source.matchAll(IMPORT)].map(([, name]) => join(dirname(path), name))
      : [...source.matchAll(INCLUDE)].map(([, name]) => join('engine', name));
    return used.map((name) => [path, name].map((each) => each.replaceAll(sep, posix.sep)));
  });

const layerOf = (path) => LAYERS.findIndex((layer) => path.startsWith(layer));

test('each part uses only itself and the parts below it', () => {
  assert.deepEqual(new Set(uses.map(([user]) => LAYERS[layerOf(user)])), new Set(LAYERS));
  assert.deepEqual(
    uses.filter(([user, used]) => used !== 'package.json' && layerOf(used) < layerOf(user)),
    [],
  );
});

test('only the training programs see more of the search than its public headers', () => {
  const fromOutside = uses.filter(
    ([user, used]) =>
      used.startsWith('engine/search/') && !/^engine\/(search|tools\/training)\//.test(user),
  );
  assert.deepEqual(
    new Set(fromOutside.map(([, used]) => used)),
    new Set(['engine/search/search.h', 'engine/search/habits.h']),
  );
});

test('the engine holds no script', () => {
  assert.deepEqual(filesIn('engine', /\.js$/), []);
});
