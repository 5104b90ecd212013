import { join } from 'node:path';
import { runEveryStep } from '../support/failure.js';
import { withLock } from '../support/lock.js';
import { BUILD, DIST } from '../support/paths.js';
import { providePackages } from '../tools/packages.js';
import { bundle, bundleTogether } from './bundle.js';
import { prepare } from './compile.js';
import { ENTRIES } from './entries.js';
import { buildModules } from './modules.js';
import { buildLanguages } from './languages.js';
import { thirdPartyNotices } from './notices.js';
import { OutputFolder } from './output-folder.js';
import { stampSite } from './site.js';

/** @import { Files } from './bundle.js' */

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

    files.set('THIRD-PARTY-NOTICES.txt', Buffer.from(thirdPartyNotices(project.jansson)));

    const site = stampSite(files);
    const output = new OutputFolder(DIST);
    for (const [name, content] of files) if (!site.has(name)) output.write(name, content);
    for (const [name, content] of site) output.write(name, content);
    output.prune();
  });
  console.log('Built dist/');
}
