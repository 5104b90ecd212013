import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

const WEB = new URL('../../web/', import.meta.url);
const read = (path) => readFileSync(new URL(path, WEB), 'utf8');

test('a rule reads no custom property that may be unset, unless it gives a default', () => {
  const sheets = readdirSync(WEB, { recursive: true }).filter((path) => path.endsWith('.css'));
  const theme = read('styles/theme.css');
  // The palette of high contrast reads what it has just set.
  const rules = sheets.filter((path) => !path.endsWith('contrast.css')).map(read);
  const names = new Set(rules.join('').match(/(?<=var\()--(earshot|chosen)-[\w-]+(?=\))/g));
  assert.ok(names.has('--chosen-accent'));
  const unset = [...names].filter((name) => !theme.includes(`${name}:`));
  assert.deepEqual(unset, ['--chosen-size'], 'which the embedded element sets, and alone reads');
});
