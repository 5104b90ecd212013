import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildDistribution } from './steps/distribution.js';
import { runScript } from './support/failure.js';
import { DIST } from './support/paths.js';

await runScript(async () => {
  await buildDistribution();
  // In this process, the command gets our flags and our signals with nothing to forward.
  await import(pathToFileURL(join(DIST, 'cli.js')).href);
});
