import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { BUILD, DIST } from '../../ci/support/paths.js';

export const UCI_COMMAND = [process.execPath, join(DIST, 'cli.js'), 'uci'];

/** @param {'native' | 'sanitize'} build */
export const nativeUci = (build) => [join(BUILD, build, 'earshot-uci')];

/** Pipes a whole script to a UCI engine, which must end cleanly, and gives the lines it printed. */
export function runScript([program, ...parameters], input) {
  const { error, status, stdout, stderr } = spawnSync(program, parameters, {
    input,
    encoding: 'utf8',
    timeout: 120_000,
  });
  assert.ifError(error);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return stdout.split('\n').slice(0, -1);
}

/** @param {number | ''} depth */
export function runBench(command, depth = '') {
  const [line] = runScript(command, `bench ${depth}\n`);
  const [, nodes, speed] = /^(\d+) nodes (\d+) nps$/.exec(line) ?? assert.fail(line);
  return { nodes: Number(nodes), speed: Number(speed) };
}
