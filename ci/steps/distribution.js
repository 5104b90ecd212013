import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { runEveryStep } from '../support/failure.js';
import { withLock } from '../support/lock.js';
import { BUILD, DIST } from '../support/paths.js';
import { providePackages } from '../tools/packages.js';
import { NOTICES, bundle, bundleTogether } from './bundle.js';
import { prepare } from './compile.js';
import { ENTRIES } from './entries.js';
import { buildModules } from './modules.js';
import { buildLanguages } from './languages.js';
import { writeFolder } from './output-folder.js';
import { stampSite } from './site.js';

/** @import { Files } from './bundle.js' */

const COMPRESSIBLE = /\.(bin|css|html|js|json|svg|wasm|webmanifest)$/;

/**
 * Puts NAME.gz beside each file that gains by it, for a server to send in its place.
 * @param {[string, Buffer][]} files
 * @returns {Files}
 */
function withCompressed(files) {
  const all = new Map();
  for (const [name, content] of files) {
    if (COMPRESSIBLE.test(name)) all.set(`${name}.gz`, gzipSync(content));
    all.set(name, content);
  }
  return all;
}

/** Brings dist/ up to date. If any part fails to build, dist/ keeps the last good build. */
export async function buildDistribution() {
  const project = await prepare('wasm');
  await providePackages();
  await withLock(join(BUILD, 'dist'), async () => {
    const parts = [
      () => buildModules(project),
      async () => buildLanguages(),
      () => bundleTogether(ENTRIES.filter(({ kind }) => kind === 'page')),
      ...ENTRIES.filter(({ kind }) => kind !== 'page').map((entry) => () => bundle(entry)),
    ];
    /** @type {Files} */
    const files = new Map();
    await runEveryStep(
      parts.map((part) => async () => {
        for (const [name, content] of await part()) files.set(name, content);
      }),
    );

    const jansson = readFileSync(join(project.jansson, 'LICENSE'), 'utf8');
    const notices = `Each WebAssembly module includes Jansson:\n\n${jansson}\n${NOTICES}`;
    files.set('THIRD-PARTY-NOTICES.txt', Buffer.from(notices));

    // The page is written after all that it names.
    const site = stampSite(files);
    writeFolder(DIST, withCompressed([...[...files].filter(([name]) => !site.has(name)), ...site]));
  });
  console.log('Built dist/');
}
