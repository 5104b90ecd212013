// Compares our verdicts on real games with those that follow from Stockfish's scores.
import { engine } from '../support/engine.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';
import {
  BLUNDER,
  GameLabels,
  MISTAKE,
  findStockfish,
  gradeOf,
  weakestGames,
} from './support/labelled-games.js';
import { printTable, printTarget } from './support/report.js';

/** The verdicts were tuned on the twenty games after these. */
const GAMES = 50;
const DEPTH = 14;
const VERDICTS = ['good', 'inaccuracy', 'mistake', 'blunder'];

async function compare(stockfish) {
  const pairs = [];
  for (const { moves } of weakestGames().slice(0, GAMES)) {
    const labels = new GameLabels(stockfish, moves, DEPTH);
    for (const { ply, move, verdict } of engine.review({ moves }).moves) {
      const theirs = gradeOf(move, await labels.at(ply), await labels.at(ply + 1));
      pairs.push({ ours: VERDICTS.indexOf(verdict), theirs });
    }
    labels.close();
  }
  const count = (ours, theirs) =>
    pairs.filter((pair) => pair.ours === ours && pair.theirs === theirs).length;
  printTable(`Our verdicts (rows) and those of ${stockfish.name} at depth ${DEPTH}`, [
    ['', ...VERDICTS],
    ...VERDICTS.map((name, ours) => [
      name,
      ...VERDICTS.map((_, theirs) => `${count(ours, theirs)}`),
    ]),
  ]);
  const theirs = pairs.filter((pair) => pair.theirs === BLUNDER).length;
  console.log(`Its blunders that we call blunders too: ${count(BLUNDER, BLUNDER)} of ${theirs}`);
  for (const [name, judge, other, atLeast] of [
    ['Our blunders that it calls a mistake or worse', 'ours', 'theirs', 90],
    ['Its blunders that we call a mistake or worse', 'theirs', 'ours', 85],
  ]) {
    const blunders = pairs.filter((pair) => pair[judge] === BLUNDER);
    const agreed = blunders.filter((pair) => pair[other] >= MISTAKE);
    printTarget(name, (100 * agreed.length) / blunders.length, { unit: '%', atLeast });
  }
}

const stockfish = findStockfish();
const obstacle = NEEDS_SHARED_DATA.skip || (!stockfish && 'there is no stockfish program on PATH');
if (obstacle) console.log(`\nVerdicts were not measured: ${obstacle}.`);
else await compare(stockfish);
