import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeFolder } from '../../ci/steps/output-folder.js';
import { scratchFolder } from './support.js';

test('a rebuild replaces what changed, keeps what did not and removes the rest', (context) => {
  const folder = scratchFolder(context);
  for (const name of ['changed', 'same', 'stale']) writeFileSync(join(folder, name), 'old');
  utimesSync(join(folder, 'same'), 1, 1);

  writeFolder(
    folder,
    new Map([
      ['changed', Buffer.from('new')],
      ['same', Buffer.from('old')],
    ]),
  );

  assert.deepEqual(readdirSync(folder).sort(), ['changed', 'same']);
  assert.equal(readFileSync(join(folder, 'changed'), 'utf8'), 'new');
  assert.equal(statSync(join(folder, 'same')).mtimeMs, 1000);
});
