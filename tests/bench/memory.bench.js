import { CONTENDERS, engine } from './support/contenders.js';
import { randomGame } from './support/games.js';
import { printTable, printTarget } from './support/report.js';

const OPEN_GAMES = 200;
const CLOSED_GAMES = 100_000;
const MOVES = randomGame(1, 80);

/** Both heaps, so that the JavaScript side of our games counts as the peers' does. */
function bytesInUse() {
  globalThis.gc();
  return process.memoryUsage().heapUsed + engine.memoryInUse();
}

function played(open, plies) {
  const game = open();
  for (const move of MOVES.slice(0, plies)) game.play(move);
  return game;
}

function kilobytesPerGame(open, plies) {
  // Compiled code lives on the heap too, and must be there before the first reading.
  for (let count = 0; count < 20; count++) played(open, MOVES.length).close();
  const before = bytesInUse();
  const games = Array.from({ length: OPEN_GAMES }, () => played(open, plies));
  const after = bytesInUse();
  for (const game of games) game.close();
  return (after - before) / OPEN_GAMES / 1000;
}

function leakedBytes() {
  // The first game leaves behind the buffers that every later call uses again.
  played(CONTENDERS.Earshot, 2).close();
  const before = engine.memoryInUse();
  for (let count = 0; count < CLOSED_GAMES; count++) played(CONTENDERS.Earshot, 2).close();
  return engine.memoryInUse() - before;
}

const sizes = Object.values(CONTENDERS).map((open) => kilobytesPerGame(open, MOVES.length));
printTable('An idle game, in kilobytes', [
  ['When', ...Object.keys(CONTENDERS)],
  ['After 40 moves', ...sizes],
]);
printTarget('An idle game', sizes[0], { unit: 'KB', under: 32 });
printTarget('Leaked by 100,000 games', leakedBytes(), { unit: 'bytes', atMost: 0 });
