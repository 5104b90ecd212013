// npm runs this before it packs, and when it installs from a git URL or a folder.

import { Console } from 'node:console';
import { resolve } from 'node:path';
import { writeDeclarations } from './steps/declarations.js';
import { buildDistribution } from './steps/distribution.js';
import { runScript } from './support/failure.js';
import { ROOT } from './support/paths.js';

/** npm also runs this after installing a checkout's own dependencies, which needs no build. */
function isInstallingDependencies() {
  const { npm_command: command = '', npm_config_local_prefix: project } = process.env;
  if (!project || process.env.npm_config_global === 'true') return false;
  return /^(ci|install.*)$/.test(command) && resolve(project) === resolve(ROOT);
}

if (!isInstallingDependencies()) {
  // Scripts read the package's name from what `npm pack` prints.
  globalThis.console = new Console(process.stderr);
  await runScript(async () => {
    await buildDistribution();
    await writeDeclarations();
  });
}
