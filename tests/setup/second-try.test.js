import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { withSecondTry } from '../../ci/steps/second-try.js';
import { currentStep, runSchedule } from '../../ci/support/schedule.js';

// Left set, it would make the runs below report to this one.
delete process.env.NODE_TEST_CONTEXT;

/** Runs tests with these bodies, in which `isFirstTry` may be used, through both tries. */
async function tryTwice(t, bodies, fileCount = 1) {
  const folder = mkdtempSync(join(tmpdir(), 'earshot-tries-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = Array.from({ length: fileCount }, (_, index) => join(folder, `${index}.test.mjs`));
  const write = (isFirstTry) => {
    const tests = bodies.map((body, index) => `test("it's #${index} (é)", () => { ${body} });`);
    const head = `import { test } from 'node:test'; const isFirstTry = ${isFirstTry};`;
    for (const file of files) writeFileSync(file, [head, ...tests].join('\n'));
  };
  const { first, second } = withSecondTry('sample', () => files);
  await currentStep.run({ output: [] }, async () => {
    write(true);
    await first();
    write(false);
    await second();
  });
}

const FAILS_ONCE = 'if (isFirstTry) throw new Error("starved");';

test('a test that fails only beside others passes, and one that fails alone too does not', async (t) => {
  await tryTwice(t, ['', FAILS_ONCE]);
  await assert.rejects(tryTwice(t, ['', 'throw new Error("broken");']), /again failed/);
});

test('many failures get a second try in one file, but not in many', async (t) => {
  await tryTwice(t, Array(5).fill(FAILS_ONCE));
  await assert.rejects(tryTwice(t, [FAILS_ONCE], 5), /sample failed/);
});

test('the last step starts when all the others have ended', async () => {
  const order = [];
  const slow = () => new Promise((resolve) => setTimeout(() => resolve(order.push('slow')), 20));
  await runSchedule([
    { name: 'last', isLast: true, run: async () => order.push('last') },
    { name: 'slow', run: slow },
  ]);
  assert.deepEqual(order, ['slow', 'last']);
});
