// Times the review of 40-move games in the page's worker, from its start to its answer.
import { DIST } from '../../ci/support/paths.js';
import { CHROMIUM } from '../../ci/tools/catalogue.js';
import { provide } from '../../ci/tools/provide.js';
import { startServer } from '../../web/server/server.js';
import { launchChromium } from '../browser/support/browser.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';
import { weakestGames } from './support/labelled-games.js';
import { printTable, printTarget } from './support/report.js';

const GAMES = 5;
const PLIES = 80;

/** Runs in the page. Gives the seconds taken, and the longest wait for a report of progress. */
async function timeReview(moves) {
  const started = performance.now();
  const module = await WebAssembly.compileStreaming(fetch('engine.wasm'));
  const worker = new globalThis.Worker('engine-worker.js', { type: 'module' });
  const times = [started];
  await new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data: { result, refusal, failure } }) => {
      times.push(performance.now());
      if (refusal || failure) reject(new Error(refusal?.message ?? 'The worker failed.'));
      if (result) resolve();
    };
    worker.postMessage({ module, call: 'review', request: { moves } });
  });
  worker.terminate();
  const waits = times.slice(1).map((time, index) => time - times[index]);
  return [(times.at(-1) - started) / 1000, Math.max(...waits) / 1000];
}

async function measure() {
  await provide(CHROMIUM);
  const server = await startServer({ root: DIST, port: 0, host: '127.0.0.1' });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const games = weakestGames().filter(({ moves }) => moves.length >= PLIES);
    const rows = [];
    for (const { moves } of games.slice(0, GAMES)) {
      rows.push([rows.length + 1, ...(await page.evaluate(timeReview, moves.slice(0, PLIES)))]);
    }
    printTable('Review of 40 moves, in seconds', [['Game', 'In all', 'Longest step'], ...rows]);
    const slowest = Math.max(...rows.map(([, seconds]) => seconds));
    printTarget('Slowest review', slowest, { unit: 's', under: 5 });
  } finally {
    await browser.close();
    await server.close();
  }
}

if (NEEDS_SHARED_DATA.skip) console.log(`\nReviews were not timed: ${NEEDS_SHARED_DATA.skip}.`);
else await measure();
