import { buildDistribution } from './steps/distribution.js';
import { runScript } from './support/failure.js';

await runScript(buildDistribution);
