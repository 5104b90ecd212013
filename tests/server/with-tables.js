import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from '../../ci/support/paths.js';
import { startServer } from '../../web/server/server.js';

/**
 * A server with tables in a temporary folder, in this process. `stop` and `start` take it away and
 * bring it back at the same address; `close` also removes the folder.
 */
export async function startServerWithTables({ root = DIST, ...options } = {}) {
  const data = mkdtempSync(join(tmpdir(), 'earshot-tables-'));
  let server;
  const start = async () => {
    const port = server ? Number(new URL(server.url).port) : 0;
    server = await startServer({ root, port, tables: { data, ...options } });
    if (server.whyNoTables) throw new Error(server.whyNoTables);
  };
  await start();
  const stop = () => server.close();
  const close = () => stop().then(() => rmSync(data, { recursive: true }));
  return { url: server.url, data, start, stop, close };
}
