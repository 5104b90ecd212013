import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../support/lock.js';
import { cacheFolder } from '../support/paths.js';
import { run } from '../support/programs.js';
import { installedVersion } from './packages.js';

const VERSION = '19.0.0';

/**
 * Stockfish's lite WebAssembly build. Its package is 200 MB, so it is no development dependency.
 */
export async function provideStockfish() {
  const folder = join(cacheFolder(), `stockfish-${VERSION}`);
  const installed = join(folder, 'node_modules', 'stockfish');
  await withLock(folder, async () => {
    if (installedVersion(installed) === VERSION) return;
    console.log(`Installing Stockfish ${VERSION} (200 MB) in ${folder}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{}\n');
    const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit'];
    await run('npm', ['install', ...flags, `stockfish@${VERSION}`], { folder, quiet: true });
  });
  const stem = join(installed, 'bin', 'stockfish-19-lite-single');
  return { loader: join(installed, 'index.js'), script: `${stem}.js`, wasm: `${stem}.wasm` };
}
