import assert from 'node:assert/strict';
import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops';
import { perft as chessopsPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { loadEngine } from '../../dist/engine.js';
import { printTable, printTarget } from './support/report.js';
import { geometricMean, median } from './support/statistics.js';
import { startStockfish } from './support/stockfish.js';

const ROUNDS = 3;

// `leaves` are the published counts at the last three depths, the deepest first.
const POSITIONS = [
  {
    name: 'Start',
    fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    depth: 6,
    leaves: [119_060_324, 4_865_609, 197_281],
  },
  {
    name: 'Kiwipete',
    fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    depth: 5,
    leaves: [193_690_690, 4_085_603, 97_862],
  },
  {
    name: 'Rook ending',
    fen: '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
    depth: 7,
    leaves: [178_633_661, 11_030_083, 674_624],
  },
  {
    name: 'Promotions',
    fen: 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8',
    depth: 5,
    leaves: [89_941_194, 2_103_487, 62_379],
  },
  {
    name: 'Middlegame',
    fen: 'r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10',
    depth: 5,
    leaves: [164_075_551, 3_894_594, 89_890],
  },
];

const engine = await loadEngine();
const stockfish = await startStockfish();

// The slow libraries search less deep, so that every timing takes about a second.
const COUNTERS = [
  { name: 'Earshot', shallower: 0, perft: (fen, depth) => engine.perft(fen, depth) },
  { name: 'Stockfish 19 lite', shallower: 0, perft: stockfish.perft, target: 1.2 },
  {
    name: 'chessops',
    shallower: 1,
    perft: (fen, depth) => chessopsPerft(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), depth),
    target: 20,
  },
  { name: 'chess.js', shallower: 2, perft: (fen, depth) => new ChessJs(fen).perft(depth) },
];

async function millionsPerSecond({ name, shallower, perft }, { fen, depth, leaves }) {
  const start = performance.now();
  const counted = await perft(fen, depth - shallower);
  const milliseconds = performance.now() - start;
  assert.equal(counted, leaves[shallower], `${name} miscounted ${fen}`);
  return counted / milliseconds / 1000;
}

/** The counters take turns, so that a busy moment of the machine falls on them all. */
async function measure(position) {
  const samples = COUNTERS.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, counter] of COUNTERS.entries()) {
      samples[index].push(await millionsPerSecond(counter, position));
    }
  }
  return samples.map(median);
}

const speeds = [];
try {
  // V8 swaps in optimised code only between calls.
  for (const counter of COUNTERS) await millionsPerSecond(counter, POSITIONS[1]);
  for (const position of POSITIONS) speeds.push(await measure(position));
} finally {
  stockfish.close();
}

const means = COUNTERS.map((_, index) => geometricMean(speeds.map((row) => row[index])));
printTable('Perft, in millions of leaves a second', [
  ['Position', ...COUNTERS.map(({ name }) => name)],
  ...POSITIONS.map(({ name }, index) => [name, ...speeds[index]]),
  ['Geometric mean', ...means],
]);
for (const [index, { name, target }] of COUNTERS.entries()) {
  if (!target) continue;
  printTarget(`Against ${name}`, means[0] / means[index], { unit: 'times', atLeast: target });
}
