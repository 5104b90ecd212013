import { execFileSync } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { provideStockfish } from '../../ci/tools/stockfish.js';
import { printTable, printTarget } from './support/report.js';
import { median } from './support/statistics.js';

const RUNS = 15;
const NAMES = ['Earshot', 'Stockfish 19 lite', 'chessops', 'chess.js'];
const START_ONCE = fileURLToPath(new URL('support/start-once.js', import.meta.url));
const { loader, script } = await provideStockfish();

function timeInNewProcess(name) {
  const parameters = [START_ONCE, name, pathToFileURL(loader).href, script];
  const output = execFileSync(process.execPath, parameters, { encoding: 'utf8' });
  return Number(output.trim().split('\n').at(-1));
}

const rounds = Array.from({ length: RUNS }, () => NAMES.map(timeInNewProcess));
const medians = NAMES.map((_, index) => median(rounds.map((round) => round[index])));
printTable('Start in a new process, median in milliseconds', [NAMES, medians]);
printTarget('Engine start', medians[0], { unit: 'ms', under: 20 });
