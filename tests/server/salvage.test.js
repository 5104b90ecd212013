import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST } from '../../ci/support/paths.js';
import { Guest, playMoves, seatTwo, startCommand } from './guests.js';
import { scratchFolder } from './support.js';

const TABLES = 40;
const PAGE = 4096;

const original = await startCommand(null);
const seated = await Promise.all(Array.from({ length: TABLES }, () => seatTwo(original)));
await Promise.all(seated.map(({ white, black }) => playMoves(white, black, 'e2e4 e7e5')));
await original.stop();

function salvageAfter(damage) {
  const data = scratchFolder();
  cpSync(original.data, data, { recursive: true });
  const file = join(data, 'tables.sqlite');
  const bytes = damage(readFileSync(file));
  writeFileSync(file, bytes);
  const words = [join(DIST, 'cli.js'), 'salvage', '--data', data];
  return { data, file, bytes, ...spawnSync(process.execPath, words, { encoding: 'utf8' }) };
}

for (const [kind, damage] of [
  ['with a page overwritten', (bytes) => bytes.fill(7, 9 * PAGE, 10 * PAGE)],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length - 2 * PAGE)],
]) {
  test(`most tables of a database ${kind} are salvaged, and it is kept`, async (context) => {
    const { data, bytes, status, stdout } = salvageAfter(damage);
    assert.equal(status, 0);
    const [, saved, aside] = /salvaged: (\d+)\..* in (.+)/.exec(stdout);
    assert.ok(saved > TABLES / 2 && saved < TABLES, saved);
    assert.deepEqual(readFileSync(join(aside, 'tables.sqlite')), bytes);

    const server = await startCommand(context, { data });
    let found = 0;
    for (const { white, table } of seated) {
      const back = await Guest.connect(server, white.person);
      if ((await back.join(table)).code === 'no_table') continue;
      assert.deepEqual([back.seat, back.save.moves], ['white', ['e2e4', 'e7e5']]);
      found++;
    }
    assert.equal(found, Number(saved));
  });
}

test('a database that is sound, or past reading, is left as it is', () => {
  for (const [damage, reason] of [
    [(bytes) => bytes, /is not damaged/],
    [(bytes) => bytes.fill(0, 0, 100), /No table in .* can be read/],
  ]) {
    const { data, file, bytes, status, stderr } = salvageAfter(damage);
    assert.deepEqual([status, readFileSync(file)], [1, bytes]);
    assert.match(stderr, reason);
    assert.ok(readdirSync(data).every((name) => name.startsWith('tables.')));
  }
});
