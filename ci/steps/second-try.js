// Orca reorders or drops speech when it is starved of a core, which is no fault of the page. So the
// few tests that fail beside other steps are run once more, when they have the machine to themselves.

import { readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../support/failure.js';
import { run } from '../support/programs.js';

/** Counted in files, since a confused Orca fails the rest of its file. More is no accident. */
const MOST_FILES_TRIED_AGAIN = 4;
const FLAGS = ['--test', '--test-concurrency=1', '--test-reporter=spec'];
const FAILED_IN_TAP = /^not ok \d+ - (.*)\n(?: .*\n)*? +location: '(.*):\d+:\d+'/gm;

/**
 * @param {string} name
 * @param {() => string[]} findFiles
 * @returns {{ first: () => Promise<void>, second: () => Promise<void> }}
 */
export function withSecondTry(name, findFiles) {
  /** @type {{ title: string, file: string }[]} */
  let failed = [];
  return {
    async first() {
      const report = join(tmpdir(), `earshot-chess-${name}-${process.pid}.tap`);
      const reporters = ['--test-reporter-destination=stdout', '--test-reporter=tap'];
      const flags = [...FLAGS, ...reporters, `--test-reporter-destination=${report}`];
      try {
        await run(process.execPath, [...flags, ...findFiles()], { name: `Testing ${name}` });
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        const found = [...readFileSync(report, 'utf8').matchAll(FAILED_IN_TAP)];
        const files = new Set(found.map(([, , file]) => file));
        if (files.size === 0 || files.size > MOST_FILES_TRIED_AGAIN) throw error;
        failed = found.map(([, title, file]) => ({ title: title.replace(/\\(.)/g, '$1'), file }));
      } finally {
        rmSync(report, { force: true });
      }
    },
    async second() {
      for (const { title, file } of failed) {
        console.log(`Trying again, alone: ${title}`);
        // A file that fails as a whole is reported under its own name.
        const pattern = title.endsWith('.js') ? '.' : title.replace(/\W/g, '.');
        const parameters = [...FLAGS, `--test-name-pattern=${pattern}`, file];
        await run(process.execPath, parameters, { name: `Testing ${name} again` });
      }
    },
  };
}
