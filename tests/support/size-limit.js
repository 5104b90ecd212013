import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { prepare } from '../../ci/steps/compile.js';

const REFERENCE_EMSCRIPTEN = '3.1.6';

/** Another Emscripten makes modules of another size, so with one an excess is only reported. */
export async function assertFits(test, kilobytes, limit) {
  const message = `${kilobytes.toFixed(1)} KB, against a limit of ${limit}`;
  if (kilobytes <= limit) return test.diagnostic(message);
  const { compiler, environment } = await prepare('wasm');
  const { stdout } = spawnSync(join(dirname(compiler), 'emcc'), ['-dumpversion'], {
    env: { ...process.env, ...environment },
    encoding: 'utf8',
  });
  if (stdout?.trim() === REFERENCE_EMSCRIPTEN) assert.fail(message);
  return test.skip(`${message}, which holds for Emscripten ${REFERENCE_EMSCRIPTEN}`);
}
