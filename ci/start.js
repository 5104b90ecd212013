import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildDistribution } from './steps/distribution.js';
import { runScript } from './support/failure.js';
import { DIST } from './support/paths.js';
import { provideSqlite } from './tools/sqlite.js';

await runScript(async () => {
  await buildDistribution();
  // The page is served even if this fails.
  await provideSqlite().catch(({ message }) => console.warn(message));
  // In this process, the command gets our flags and our signals with nothing to forward.
  await import(pathToFileURL(join(DIST, 'cli.js')).href);
});
