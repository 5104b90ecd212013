import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Orca allows one instance per user, so runs take turns. Gives the function that ends this one.
 * The lock belongs to the open file, so it outlives `flock` and cannot outlive this process.
 */
export async function takeTurn() {
  const file = openSync(join(tmpdir(), `earshot-chess-orca-${process.getuid()}.lock`), 'a');
  const flock = spawn('flock', ['3'], { stdio: ['ignore', 'ignore', 'inherit', file] });
  const [status] = await once(flock, 'exit');
  assert.equal(status, 0, "Could not take Orca's lock.");
  return () => closeSync(file);
}
