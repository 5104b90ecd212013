import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runEveryStep } from '../support/failure.js';
import { withLock } from '../support/lock.js';
import { BUILD, DIST } from '../support/paths.js';
import { providePackages } from '../tools/packages.js';
import { bundle, bundleTogether } from './bundle.js';
import { compile, prepare } from './compile.js';
import { ENTRIES } from './entries.js';
import { narrowExports } from './narrow.js';
import { thirdPartyNotices } from './notices.js';
import { OutputFolder } from './output-folder.js';

/**
 * @param {import('./compile.js').Project} project
 * @param {OutputFolder} output
 */
async function writeModules(project, output) {
  await compile(project);
  for (const name of readdirSync(project.folder)) {
    if (!name.endsWith('.wasm')) continue;
    output.write(name, narrowExports(readFileSync(join(project.folder, name))));
  }
  output.write('THIRD-PARTY-NOTICES.txt', thirdPartyNotices(project.jansson));
}

/** Brings dist/ up to date. A part that fails to build keeps its last good file. */
export async function buildDistribution() {
  const project = await prepare('wasm');
  await providePackages();
  await withLock(join(BUILD, 'dist'), async () => {
    const output = new OutputFolder(DIST);
    /** @param {import('./bundle.js').Files} files */
    const write = (files) => files.forEach((content, name) => output.write(name, content));
    const shared = ENTRIES.filter(({ kind }) => kind === 'page');
    const separate = ENTRIES.filter(({ kind }) => kind !== 'page');
    await runEveryStep([
      () => writeModules(project, output),
      ...separate.map((entry) => async () => write(await bundle(entry))),
      async () => write(await bundleTogether(shared)),
    ]);
    output.prune();
  });
  console.log('Built dist/');
}
