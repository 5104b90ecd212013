import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

let scratch;

/** An empty folder, which is removed when this process exits. */
export function scratchFolder() {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), 'earshot-server-'));
    process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(scratch, 'data-'));
}

/** Makes a server's writes fail until the function that it gives is called. */
export function blockWrites({ data }) {
  const database = new DatabaseSync(join(data, 'tables.sqlite'), { timeout: 30_000 });
  database.exec('BEGIN IMMEDIATE');
  return () => database.close();
}

/** Unlike fetch, sends the path exactly as written and leaves the body compressed. */
export function ask(url, path, { method = 'GET', headers = {} } = {}) {
  return new Promise((resolve, reject) => {
    request(url, { path, method, headers, agent: false }, async (response) => {
      const body = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, headers: response.headers, body });
    })
      .on('error', reject)
      .end();
  });
}
