import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../ci/support/paths.js';

export const NEEDS_SHEBANG = {
  skip: process.platform === 'win32' && 'The mock programs are Unix scripts',
};

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'earshot-setup-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A machine with Node, an empty cache, and nothing on PATH but the mocks that a test adds. */
export function bareMachine(context) {
  const home = scratchFolder(context);
  const programs = join(home, 'programs');
  const cache = join(home, 'cache');
  mkdirSync(programs);

  function node(parameters, environment = {}) {
    const { status, stdout, stderr } = spawnSync(process.execPath, parameters, {
      cwd: ROOT,
      env: { PATH: programs, EARSHOT_CACHE: cache, ...environment },
      encoding: 'utf8',
    });
    return { status, stderr, stdout, lastLine: stdout.trim().split('\n').at(-1) };
  }

  return {
    home,
    programs,
    cache,
    node,
    evaluate: (code, environment) => node(['--input-type=module', '--eval', code], environment),
    /** The body is CommonJS, with `fs` and the program's `parameters` at hand. */
    mock(name, body = '') {
      const prelude = "const fs = require('node:fs'), parameters = process.argv.slice(2);";
      const path = join(programs, name);
      writeFileSync(path, `#!${process.execPath}\n${prelude}\n${body}\n`, { mode: 0o755 });
      return path;
    },
  };
}
