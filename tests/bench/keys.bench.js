import { Chess, parseUci } from 'chessops';
import { makeFen } from 'chessops/fen';
import { DIST } from '../../ci/support/paths.js';
import { CHROMIUM } from '../../ci/tools/catalogue.js';
import { provide } from '../../ci/tools/provide.js';
import { ACTIONS } from '../../web/input/actions.js';
import { startServer } from '../../web/server/server.js';
import { MERGE_MILLISECONDS } from '../../web/speech/announcer.js';
import { tabOf } from '../cross-browser/support/engines.js';
import { launchChromium } from '../cross-browser/support/puppeteer.js';
import { route } from '../cross-browser/support/route.js';
import { Typist } from '../cross-browser/support/typist.js';
import { randomGame } from './support/games.js';
import { printTable, printTarget } from './support/report.js';
import { median, percentile } from './support/statistics.js';

const OPENING_PLIES = 30;
const MEASURED_PLIES = 30;
const QUESTIONS_PER_PLY = 5;
const BASELINE_PRESSES = 100;
const QUESTION_KEYS = ACTIONS.filter(({ command }) => command?.type === 'ask').flatMap(
  ({ keys }) => keys,
);

/** Runs in the page. Marks the trace at the next key and at its answer, and then settles. */
function markNextAnswer(byFocus) {
  const pressed = new AbortController();
  const { signal } = pressed;
  addEventListener(
    'keydown',
    ({ key }) => {
      if (key === 'Shift') return;
      console.timeStamp('key');
      pressed.abort();
    },
    { capture: true, signal },
  );
  window.answered = new Promise((resolve, reject) => {
    const limit = setTimeout(() => reject(new Error('A key got no answer.')), 30_000);
    const observer = new MutationObserver((records) => {
      if (records.some(({ addedNodes }) => addedNodes.length > 0)) finish();
    });
    function finish() {
      console.timeStamp('answer');
      observer.disconnect();
      clearTimeout(limit);
      // The frame that draws this answer must not be charged to the next key.
      requestAnimationFrame(() => setTimeout(resolve));
    }
    if (byFocus) addEventListener('focusin', finish, { once: true });
    else observer.observe(document.querySelector('[role=log][aria-live]'), { childList: true });
  });
}

/** Runs in an empty page: the least that any page must do to answer a key after the same pause. */
function answerBarely(pause) {
  document.body.innerHTML = '<div role="log" aria-live="polite"></div>';
  const line = () => Object.assign(document.createElement('div'), { textContent: 'An answer.' });
  addEventListener('keydown', () =>
    setTimeout(() => document.body.firstChild.replaceChildren(line()), pause),
  );
}

/** For each key in a trace, the tasks of the page's thread from that key to its answer. */
function tasksPerKey(trace) {
  const events = JSON.parse(Buffer.from(trace)).traceEvents.toSorted((a, b) => a.ts - b.ts);
  const marks = (message) =>
    events.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === message);
  const [keys, answers] = [marks('key'), marks('answer')];
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === keys[0].pid && tid === keys[0].tid,
  );
  return keys.map((key, index) =>
    tasks.filter(({ ts, dur }) => ts + dur >= key.ts && ts <= answers[index].ts),
  );
}

/** Presses each `[kind, key]`, and gives the milliseconds of work that each caused. */
async function measure(page, typist, presses) {
  const categories = ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await page.tracing.start({ categories });
  for (const [kind, key] of presses) {
    await page.evaluate(markNextAnswer, kind === 'Navigation');
    await typist.press(key);
    await page.evaluate(() => window.answered);
  }
  const spans = tasksPerKey(await page.tracing.stop());
  if (spans.length !== presses.length || spans.some((tasks) => tasks.length === 0)) {
    throw new Error('The trace does not cover every key.');
  }
  const total = (tasks, field) => tasks.reduce((sum, task) => sum + (task[field] ?? 0), 0) / 1000;
  return spans.map((tasks, index) => {
    // The tasks between these two, mostly drawing, run while the announcer pauses anyway.
    const path = [...new Set([tasks[0], tasks.at(-1)])];
    return {
      kind: presses[index][0],
      clock: total(path, 'dur'),
      processor: total(path, 'tdur'),
      withPause: total(tasks, 'tdur'),
    };
  });
}

/** A position, and the keys that play on from it, with questions asked from each piece's square. */
function middlegame() {
  const moves = randomGame(1, OPENING_PLIES + MEASURED_PLIES);
  const position = Chess.default();
  for (const move of moves.splice(0, OPENING_PLIES)) position.play(parseUci(move));
  const fen = makeFen(position.toSetup());
  const walk = (from, to) => route(from, to).map((key) => ['Navigation', key]);
  let focused = 'e2';
  let asked = 0;
  const question = () => ['Questions', QUESTION_KEYS[asked++ % QUESTION_KEYS.length]];
  const presses = moves.flatMap((move) => {
    const [from, to] = move.match(/../g);
    const approach = walk(focused, from);
    focused = to;
    return [
      ...approach,
      ...Array.from({ length: QUESTIONS_PER_PLY }, question),
      ['Picking up', 'Enter'],
      ...walk(from, to),
      ['Moving', 'Enter'],
    ];
  });
  return { fen, presses, lastMove: moves.at(-1) };
}

function row(name, samples) {
  const values = (field) => samples.map((sample) => sample[field]);
  const tails = ['clock', 'processor', 'withPause'].map((field) => percentile(values(field), 95));
  return [name, samples.length, median(values('clock')), ...tails];
}

await provide(CHROMIUM);
const server = await startServer({ root: DIST });
// A screen reader makes the browser keep an accessibility tree, which is part of the work.
const browser = await launchChromium({ args: ['--force-renderer-accessibility'] });
try {
  const [page] = await browser.pages();
  const typist = new Typist();
  const { fen, presses, lastMove } = middlegame();
  await typist.sitAt(await tabOf(browser), server.url);
  await typist.start({ opponent: 'local', fen });
  const samples = await measure(page, typist, presses);
  // Had any move been refused, the game would not have come to this one.
  await typist.news();
  await typist.ask('L', new RegExp(lastMove.match(/../g).join('.*'), 'i'));

  await page.goto('about:blank');
  await page.evaluate(answerBarely, MERGE_MILLISECONDS);
  const baseline = await measure(page, typist, Array(BASELINE_PRESSES).fill(['Bare', 'T']));

  const rows = ['Navigation', 'Questions', 'Picking up', 'Moving'].map((kind) =>
    row(
      kind,
      samples.filter((sample) => sample.kind === kind),
    ),
  );
  const overall = row('All keys', samples);
  printTable("Work on the page's thread from a key to its answer, in milliseconds", [
    ['Keys', 'Presses', 'Median', '95th', '95th, processor', '95th, processor, with the pause'],
    ...rows,
    overall,
    row('A bare page', baseline),
  ]);
  printTarget('95th percentile', overall[3], { unit: 'ms', under: 16 });
} finally {
  await browser.close();
  await server.close();
}
