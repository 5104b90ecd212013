import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { provideStockfish } from '../../ci/tools/stockfish.js';
import { printTable, printTarget } from './support/report.js';
import { median } from './support/statistics.js';

const RUNS = 15;
const { loader, script } = await provideStockfish();

// Each goes from nothing loaded to a game that can take a move.
const STARTS = {
  Earshot: `const { loadEngine } = await import('earshot-chess');
    (await loadEngine()).newGame();`,
  'Stockfish 19 lite': `const { default: load } = await import(${JSON.stringify(pathToFileURL(loader))});
    await load(${JSON.stringify(script)});`,
  chessops: `(await import('chessops/chess')).Chess.default();`,
  'chess.js': `new (await import('chess.js')).Chess();`,
};

function timeInNewProcess(code) {
  const timed = `const start = performance.now();
    ${code}
    console.log(performance.now() - start);
    process.exit();`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', timed]);
  return Number(String(output).trim().split('\n').at(-1));
}

const rounds = Array.from({ length: RUNS }, () => Object.values(STARTS).map(timeInNewProcess));
const medians = Object.keys(STARTS).map((_, index) => median(rounds.map((round) => round[index])));
printTable('Start in a new process, median in milliseconds', [Object.keys(STARTS), medians]);
printTarget('Engine start', medians[0], { unit: 'ms', under: 20 });
