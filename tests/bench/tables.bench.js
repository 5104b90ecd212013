// EARSHOT_TABLES sets the number of tables. With EARSHOT_PROFILE, the server writes a processor profile
// of the timed moves to that file.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DIST } from '../../ci/support/paths.js';
import { CURRENT, Guest, seatTwo } from '../server/guests.js';
import { scratchFolder } from '../server/support.js';
import { engine } from '../support/engine.js';
import { seededRandom } from '../support/random.js';
import { figure, printTable, printTarget } from './support/report.js';

const TABLES = Number(process.env.EARSHOT_TABLES ?? 4000);
const MOVE_MILLISECONDS = 2000;
const TIMED_MOVES = 15;
/** A move costs more late in a game, so the tables start at these half-moves. */
const STARTS = [0, 15, 30, 45, 60];
const GAMES = 101;
const SEATED_AT_ONCE = 200;
const CLOCK = { seconds: 3600, increment: 5 };

/** Random legal moves in UCI, enough for any table. */
function movesOf(seed) {
  const random = seededRandom(seed);
  const game = engine.newGame();
  let view = game.view();
  while (!view.end && view.moves.length < STARTS.at(-1) + TIMED_MOVES)
    view = game.send({ type: 'move', by: view.turn, text: random.pick(view.legal) }).view;
  game.close();
  return view.end ? movesOf(seed + GAMES) : view.moves;
}

const scripts = Array.from({ length: GAMES }, (_, index) => movesOf(index + 1));

/** Plays a table's next move, and gives the milliseconds until the opponent has it. */
async function move({ white, black, script }) {
  const [mover, opponent] = white.seq % 2 ? [black, white] : [white, black];
  const played = script[white.seq];
  const sent = performance.now();
  mover.propose({ type: 'move', move: played });
  const heard = opponent.find('fact').then(({ fact }) => ({ fact, at: performance.now() }));
  const [{ fact, at }] = await Promise.all([heard, mover.find('fact')]);
  if (fact.move !== played) throw new Error(`${played} arrived as ${fact.move}.`);
  return at - sent;
}

async function seatAll(seat) {
  const tables = [];
  let claimed = 0;
  const usher = async () => {
    for (let index; (index = claimed++) < TABLES;) {
      const table = { ...(await seat(index)), script: scripts[index % GAMES] };
      while (table.white.seq < STARTS[index % STARTS.length]) await move(table);
      tables.push(table);
    }
  };
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, usher));
  return tables;
}

async function timeMoves(tables) {
  const random = seededRandom(1);
  const delays = [];
  const start = performance.now();
  const play = async (table) => {
    const first = start + random.below(MOVE_MILLISECONDS);
    for (let count = 0; count < TIMED_MOVES; count++) {
      await sleep(Math.max(0, first + count * MOVE_MILLISECONDS - performance.now()));
      delays.push(await move(table));
    }
  };
  await Promise.all(tables.map(play));
  return delays.sort((one, other) => one - other);
}

async function measure(script, flags, seat) {
  const execArgv = ['--import', new URL('tables-probe.js', import.meta.url).href];
  const child = fork(script, flags, { execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const usage = async (profile) => {
    child.send({ profile: flags.length > 0 && process.env.EARSHOT_PROFILE && profile });
    return (await once(child, 'message'))[0];
  };
  try {
    const [printed] = await once(child.stdout, 'data');
    const server = { url: /http:\S+/.exec(printed)[0] };
    const tables = await seatAll((index) => seat(server, index));
    globalThis.gc();
    const before = await usage('start');
    const delays = await timeMoves(tables);
    const after = await usage('stop');
    const at = (share) => delays[Math.ceil(share * delays.length) - 1];
    const processor = (after.milliseconds - before.milliseconds) / delays.length;
    const { held, megabytes: memory } = after;
    return { median: at(0.5), slow: at(0.99), slowest: at(1), held, processor, memory };
  } finally {
    child.kill('SIGKILL');
    await once(child, 'close');
  }
}

async function seatAtRelay({ url }, index) {
  const sit = async (seat) =>
    Object.assign(await Guest.connect({ url: `${url}${index}/` }), { seat, game: 1, seq: 0 });
  return { white: await sit('white'), black: await sit('black') };
}

const ours = await measure(
  join(DIST, 'cli.js'),
  ['--port', '0', '--data', scratchFolder()],
  (server) => seatTwo(server, { clock: CLOCK }, CURRENT),
);
const relay = await measure(
  fileURLToPath(new URL('tables-relay.js', import.meta.url)),
  [],
  seatAtRelay,
);
printTable(`From a move to the opponent at ${figure(TABLES)} tables, in milliseconds`, [
  [
    'Server',
    'Median',
    '99th',
    'Slowest',
    'Longest hold',
    'Processor time a move',
    'Peak memory, MB',
  ],
  ['Earshot', ...Object.values(ours)],
  ['A bare ws relay', ...Object.values(relay)],
]);
printTarget('The 99th percentile', ours.slow, { unit: 'ms', under: 50 });
printTarget('Processor time a move', ours.processor / relay.processor, {
  unit: "times the relay's",
  atMost: 2.5,
});
printTarget("The server's memory", ours.memory, { unit: 'MB', under: 400 });
