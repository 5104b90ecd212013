import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../ci/support/paths.js';

// Whoever has white mates at once, so a pair of games is one win each.
const WHITE_MATES = '6k1/5ppp/8/8/8/8/8/R3K3 w';

const match = (...words) =>
  spawnSync(process.execPath, ['tests/tools/match/match.js', ...words], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: 120_000,
  });

function openingsFile(context, content) {
  const folder = mkdtempSync(join(tmpdir(), 'earshot-match-'));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'openings.fen'), content);
  return join(folder, 'openings.fen');
}

test('a match is scored for the first player, and is the same each time', () => {
  const words = ['level=5', 'random', '--games', '4'];
  const { stdout, status } = match(...words);
  assert.equal(status, 0);
  assert.match(stdout, /^4 games: \+4 =0 -0, 100\.0%/);
  assert.equal(match(...words).stdout, stdout);
  assert.match(match('random', 'level=5', '--games', '2').stdout, /^2 games: \+0 =0 -2, 0\.0%/);
});

test('each opening is played with both colours, also by a UCI engine', (context) => {
  const openings = openingsFile(context, `\ufeff${WHITE_MATES}\r\n\r\n`);
  const uci = 'uci=node dist/cli.js uci,nodes=500,Hash=1';
  const { stdout } = match(uci, 'level=3', '--games', '2', '--openings', openings);
  assert.match(stdout, /^2 games: \+1 =0 -1, 50\.0%, Elo 0 /);
});

test('a sequential test ends the match once it is decided', () => {
  const { stdout } = match('level=5', 'random', '--games', '100', '--sprt', '0,200');
  assert.match(stdout, /SPRT passed/);
  assert.doesNotMatch(stdout, /100 games/);
});

test('a bad flag, player or opening is one readable line and a failure', (context) => {
  const players = ['level=1', 'random'];
  for (const [words, reason] of [
    [['random'], /^Usage/],
    [[...players, '--games', 'many'], /^Usage/],
    [[...players, '--sprt', '5,0'], /^Usage/],
    [['depth=3', 'random'], /"depth" is not/],
    [['level=11', 'random'], /level/],
    [['uci=node', 'random'], /needs ms or nodes/],
    [['uci=./no-such-engine,ms=1', 'random'], /ended early/],
    [[...players, '--openings', openingsFile(context, '\n')], /has no positions/],
    [[...players, '--openings', openingsFile(context, '8/8\n')], /rank/],
  ]) {
    const { status, stderr } = match(...words);
    assert.equal(status, 1, words.join(' '));
    assert.match(stderr, reason);
    assert.equal(stderr.trim().split('\n').length, 1, stderr);
  }
});
