import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { withLock } from '../../ci/support/lock.js';
import { scratchFolder } from './support.js';

test('work on one folder never overlaps', async (context) => {
  const folder = join(scratchFolder(context), 'build');
  const steps = [];
  const work = async () => {
    steps.push('start');
    await sleep(20);
    steps.push('end');
  };
  await Promise.all([withLock(folder, work), withLock(folder, work)]);
  assert.deepEqual(steps, ['start', 'end', 'start', 'end']);
});

test('work that fails gives the lock back', async (context) => {
  const folder = join(scratchFolder(context), 'build');
  await assert.rejects(
    withLock(folder, () => Promise.reject(new Error('broken'))),
    /broken/,
  );
  assert.equal(existsSync(`${folder}.lock`), false);
});

test('the lock of a process that has ended is taken over', { timeout: 30_000 }, async (context) => {
  const folder = join(scratchFolder(context), 'build');
  writeFileSync(`${folder}.lock`, String(spawnSync(process.execPath, ['--version']).pid));
  assert.equal(await withLock(folder, async () => 'done'), 'done');
});
