import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../../ci/steps/bundle.js';
import { ENTRIES } from '../../../ci/steps/entries.js';
import { stampSite } from '../../../ci/steps/site.js';
import { DIST } from '../../../ci/support/paths.js';
import { startServer } from '../../../web/server/server.js';

/** The real site, but its script and a file that it loads on demand both tell their edition. */
export async function buildEdition(edition) {
  const files = new Map(readdirSync(DIST).map((name) => [name, readFileSync(join(DIST, name))]));
  for (const entry of ENTRIES) {
    if (!['index.html', 'service-worker.js'].includes(entry.output)) continue;
    files.set(entry.output, (await bundle(entry)).get(entry.output));
  }
  const marks = `window.edition = ${edition}; window.loadLater = () => import("./later.js");`;
  // First, because the page's script is still waiting for its start when the page counts as loaded.
  files.set('page.js', Buffer.from(marks + files.get('page.js')));
  files.set('later.js', Buffer.from(`export default ${edition};`));
  return stampSite(files);
}

/** A real server on an empty folder, for one test. */
export async function startHost(test) {
  const root = mkdtempSync(join(tmpdir(), 'earshot-site-'));
  const { url, close } = await startServer({ root });
  test.after(async () => {
    await close();
    rmSync(root, { recursive: true });
  });
  return {
    url,
    stop: close,
    /** Replaces all that is in the folder. */
    deploy(files, folder = 'chess') {
      rmSync(join(root, folder), { recursive: true, force: true });
      mkdirSync(join(root, folder));
      for (const [name, content] of files) writeFileSync(join(root, folder, name), content);
    },
  };
}
