import { DIST } from '../../ci/support/paths.js';
import { CHROMIUM } from '../../ci/tools/catalogue.js';
import { provide } from '../../ci/tools/provide.js';
import { startServer } from '../../web/server/server.js';
import { launchChromium } from '../browser/support/browser.js';
import { Player, eavesdrop } from '../browser/support/player.js';
import { printTable, printTarget } from './support/report.js';

const GAME = {
  opponent: 'bot',
  color: 'white',
  level: 10,
  seed: 1,
  fen: 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 9',
};
// Legal whatever a sound opponent replies.
const MOVES = ['h2h3', 'a2a3', 'g1h1'];

/** The longest task of the page's own thread in a trace, by the clock and in processor time. */
function longestTask(trace) {
  const events = JSON.parse(trace).traceEvents;
  const threads = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  if (tasks.length === 0) throw new Error("The trace has no task of the page's thread.");
  return ['dur', 'tdur'].map((field) => Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000);
}

async function measure(browser, url, hasWorker) {
  const page = await browser.newPage();
  await page.addInitScript(eavesdrop);
  if (!hasWorker) await page.addInitScript('delete window.Worker');
  await page.goto(`${url}?${new URLSearchParams(GAME)}`);
  const player = new Player(page);
  await player.listen();
  // The first sound waits for the browser's audio to start, which is no part of thinking.
  await player.ask('Enter');
  await player.ask('Escape');

  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  for (const move of MOVES) {
    await player.move(move);
    await player.listen(/Computer/);
  }
  const trace = await browser.stopTracing();
  await page.close();
  return longestTask(trace);
}

await provide(CHROMIUM);
const server = await startServer({ root: DIST, port: 0, host: '127.0.0.1' });
const browser = await launchChromium();
try {
  const withWorker = await measure(browser, server.url, true);
  const without = await measure(browser, server.url, false);
  printTable("Longest task on the page's thread against level 10, in milliseconds", [
    ['Search', 'By the clock', 'Processor time'],
    ['In the worker', ...withWorker],
    ['With no worker', ...without],
  ]);
  printTarget('Longest task', Math.max(withWorker[0], without[0]), { unit: 'ms', atMost: 50 });
} finally {
  await browser.close();
  await server.close();
}
