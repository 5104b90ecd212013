import assert from 'node:assert/strict';
import { CONTENDERS } from './support/contenders.js';
import { randomGame } from './support/games.js';
import { printTable, printTarget } from './support/report.js';
import { median } from './support/statistics.js';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

const CASES = [
  {
    name: 'Moves 1 to 40',
    games: seeds(50).map((seed) => randomGame(seed, 80)),
    firstTimedPly: 0,
    under: 0.2,
  },
  {
    name: 'Moves 500 to 520',
    games: seeds(5).map((seed) => randomGame(seed, 1040, { keepPieces: true })),
    firstTimedPly: 998,
    under: 1,
  },
];

function measure(open, { games, firstTimedPly }) {
  const times = [];
  const boards = [];
  for (const moves of games) {
    const game = open();
    for (const [ply, move] of moves.entries()) {
      const start = performance.now();
      const view = game.play(move);
      if (ply >= firstTimedPly) times.push(performance.now() - start);
      if (ply === moves.length - 1) boards.push(view.fen.split(' ')[0]);
    }
    game.close();
  }
  return { milliseconds: median(times), boards };
}

const rows = CASES.map((benchmark) => {
  const results = Object.values(CONTENDERS).map((open) => measure(open, benchmark));
  for (const { boards } of results.slice(1)) assert.deepEqual(boards, results[0].boards);
  return [benchmark.name, ...results.map(({ milliseconds }) => milliseconds)];
});

printTable('A move with its full reply, median in milliseconds', [
  ['When', ...Object.keys(CONTENDERS)],
  ...rows,
]);
for (const [index, { name, under }] of CASES.entries()) {
  printTarget(name, rows[index][1], { unit: 'ms', under });
}
