import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ACTIONS, GROUPS, actionsIn } from '../../web/input/actions.js';
import { exampleCommand, readCommand } from '../../web/input/commands.js';
import { describeKeys } from '../../web/input/key-names.js';
import { createText } from '../../web/support/text.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const text = createText(JSON.parse(read('web/locales/en.json')));

test("the manual's key tables are the actions table", () => {
  const section = read('docs/playing.md').split('\n## Keys\n')[1].split('\n## ')[0];
  const rows = section
    .split('\n')
    .filter((line) => /^\| (?!Key |-)/.test(line))
    .map((line) =>
      line
        .split('|')
        .slice(1, 4)
        .map((cell) => cell.trim()),
    );
  const wanted = GROUPS.flatMap(actionsIn).map((action) => [
    describeKeys(text, action).join(', '),
    text(`action.${action.id}`),
    `\`${exampleCommand(text, action)}\``,
  ]);
  assert.deepEqual(rows, wanted);
});

test('no key has two actions', () => {
  const keys = ACTIONS.flatMap((action) => action.keys);
  assert.equal(new Set(keys).size, keys.length);
});

test('no typed words have two actions', () => {
  for (const [id, phrases] of Object.entries(text.commands))
    for (const typed of phrases) assert.equal(readCommand(text.commands, typed).action.id, id);
});
