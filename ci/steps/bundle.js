import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../support/failure.js';
import { ROOT } from '../support/paths.js';
import { ENGINE } from './entries.js';

/** @type {import('esbuild').Plugin} */
const SHARED_ENGINE = {
  name: 'shared-engine',
  setup(build) {
    build.onResolve({ filter: /engine\.js$/ }, ({ kind, path, resolveDir }) => {
      const isEngine = resolve(resolveDir, path) === join(ROOT, ENGINE.source);
      if (!isEngine || kind === 'entry-point') return undefined;
      return { path: `./${ENGINE.output}`, external: true };
    });
  },
};

/**
 * The content of one file of dist/.
 * @param {import('./entries.js').Entry} entry
 */
export async function bundle({ source, output, kind }) {
  const path = join(ROOT, source);
  if (!existsSync(path)) throw new Failure(`${source} is missing.`);
  if (kind === 'copy') return readFileSync(path);
  // On a fresh clone, esbuild is installed only after this module has loaded.
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [path],
    outfile: output,
    write: false,
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    target: 'es2022',
    platform: kind,
    minify: kind === 'browser',
    external: ['node:*'],
    loader: { '.svg': 'dataurl' },
    plugins: [SHARED_ENGINE],
  }).catch(() => {
    throw new Failure(`${source} could not be bundled; the errors are above.`);
  });
  return outputFiles[0].contents;
}
