import { existsSync, readFileSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { Failure } from '../support/failure.js';
import { DIST, ROOT } from '../support/paths.js';
import { ELEMENT, ENGINE } from './entries.js';
import { HOST_PROOF_STYLES } from './host-proof.js';
import { listLanguages } from './languages.js';
import { BUNDLED_PACKAGES } from './notices.js';

/**
 * @import { Entry } from './entries.js'
 * @typedef {Map<string, Buffer>} Files Contents by their names in dist/.
 */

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
 * The third-party notices cover only the npm packages that they list.
 * @param {string[]} inputs
 */
function refuseBundledPackages(inputs) {
  const isCovered = (/** @type {string} */ path) =>
    BUNDLED_PACKAGES.includes(path.split('node_modules/').at(-1)?.split('/')[0] ?? '');
  const input = inputs.find((path) => path.includes('node_modules/') && !isCovered(path));
  if (input)
    throw new Failure(
      `${input} would be bundled without its licence. Make it external, or list it in ci/steps/notices.js.`,
    );
}

/** @param {Entry} entry */
function sourceOf({ source }) {
  const path = join(ROOT, source);
  if (!existsSync(path)) throw new Failure(`${source} is missing.`);
  return path;
}

/**
 * @param {Entry[]} entries
 * @param {import('esbuild').BuildOptions} options
 * @returns {Promise<Files>}
 */
async function runEsbuild(entries, options) {
  // On a fresh clone, esbuild is installed only after this module has loaded.
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: entries.map((entry) => ({ in: sourceOf(entry), out: parse(entry.output).name })),
    outdir: DIST,
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    target: 'es2022',
    external: ['node:*'],
    loader: { '.svg': 'dataurl' },
    plugins: [SHARED_ENGINE, HOST_PROOF_STYLES],
    define: { 'globalThis.EARSHOT_LANGUAGES': JSON.stringify(listLanguages()) },
    ...options,
    write: false,
    metafile: true,
  }).catch(() => {
    const sources = entries.map(({ source }) => source).join(' or ');
    throw new Failure(`${sources} could not be bundled; the errors are above.`);
  });
  refuseBundledPackages(Object.keys(metafile.inputs));
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), Buffer.from(contents)]));
}

/**
 * The file of an entry that shares no code with others but the engine.
 * @param {Entry} entry
 * @returns {Promise<Files>}
 */
export async function bundle(entry) {
  const { output, kind } = entry;
  if (kind === 'copy') return new Map([[output, readFileSync(sourceOf(entry))]]);
  return runEsbuild(
    [entry],
    kind === 'node' ? { platform: 'node', packages: 'external' } : { minify: true },
  );
}

/**
 * The files of entries that share their code, with one more for each dynamic `import()`.
 * @param {Entry[]} entries
 */
export function bundleTogether(entries) {
  // esbuild makes a chunk for each set of importers. If all import the element, its code stays whole.
  return runEsbuild(entries, { minify: true, splitting: true, inject: [join(ROOT, ELEMENT)] });
}
