import assert from 'node:assert/strict';
import { compile, prepare } from '../../ci/steps/compile.js';
import { UCI_COMMAND, nativeUci, runBench } from '../support/uci.js';
import { printTable, printTarget } from './support/report.js';
import { median } from './support/statistics.js';

const ROUNDS = 3;

await compile(await prepare('native'));
// The two take turns, so that a busy spell on the machine slows both.
const rounds = Array.from({ length: ROUNDS }, () => ({
  wasm: runBench(UCI_COMMAND),
  native: runBench(nativeUci('native')),
}));
for (const { wasm, native } of rounds) assert.equal(wasm.nodes, native.nodes);

const [wasm, native] = ['wasm', 'native'].map((build) =>
  median(rounds.map((round) => round[build].speed / 1e6)),
);
printTable(`Search, millions of nodes a second over ${rounds[0].wasm.nodes} nodes`, [
  ['WebAssembly', 'Native'],
  [wasm, native],
]);
printTarget('WebAssembly against native', (100 * wasm) / native, { unit: '%', atLeast: 60 });
