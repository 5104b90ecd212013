import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ACTIONS } from '../../web/input/actions.js';
import { describeKey } from '../../web/input/keys.js';
import { createText } from '../../web/support/text.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const text = createText(JSON.parse(read('web/locales/en.json')));

test("the manual's key table is the actions table", () => {
  const section = read('docs/playing.md').split('\n## Keys\n')[1].split('\n## ')[0];
  const rows = section
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2)
    .map((line) =>
      line
        .split('|')
        .slice(1, 3)
        .map((cell) => cell.trim()),
    );
  const wanted = ACTIONS.filter(({ keys }) => keys.length > 0).map(({ id, keys }) => [
    keys.map((key) => describeKey(text, key)).join(', '),
    text(`action.${id}`),
  ]);
  assert.deepEqual(rows, wanted);
});

test('no key has two actions', () => {
  const keys = ACTIONS.flatMap((action) => action.keys);
  assert.equal(new Set(keys).size, keys.length);
});
