// Reviews the move that sets each Lichess puzzle, and compares our motifs with its themes.
import { engine } from '../support/engine.js';
import { NEEDS_SHARED_DATA, sharedLines } from '../support/shared-data.js';
import { printTable, printTarget } from './support/report.js';

/** Unless this is set, the review has its default, and the run takes a quarter of an hour or so. */
const NODES = process.env.EARSHOT_NODES ? Number(process.env.EARSHOT_NODES) : undefined;
/** A part of the file, from its top. */
const PUZZLES = Number(process.env.EARSHOT_PUZZLES ?? Infinity);
/** The motifs were tuned on this many puzzles, from the top of the file; skewers on all. */
const TUNED_ON = 1000;
const EASY_RATING = 1800;
const PRECISION_TARGETS = { fork: 85, skewer: 85, mate: 85, pin: null, discoveredAttack: null };
const RECALL_TARGETS = { mateIn2: 90, fork: 65, skewer: 55, pin: null };

function reviewPuzzles() {
  const [columns, ...rows] = sharedLines('puzzles/lichess-puzzles.csv').map((row) =>
    row.split(','),
  );
  return rows.slice(0, PUZZLES).map((row) => {
    const cell = (name) => row[columns.indexOf(name)];
    const moves = cell('Moves').split(' ').slice(0, 1);
    const [{ motifs, mate }] = engine.review({ fen: cell('FEN'), moves, nodes: NODES }).moves;
    return {
      named: motifs.includes('mate') && Math.abs(mate) === 2 ? [...motifs, 'mateIn2'] : motifs,
      themes: cell('Themes').split(' '),
      isEasy: Number(cell('Rating')) < EASY_RATING,
    };
  });
}

function share(puzzles, holds) {
  const count = puzzles.filter(holds).length;
  const percent = (100 * count) / puzzles.length;
  return { percent, text: `${percent.toFixed(1)}% (${count} of ${puzzles.length})` };
}

const precision = (puzzles, motif) =>
  share(
    puzzles.filter(({ named }) => named.includes(motif)),
    ({ themes }) => themes.includes(motif),
  );

const recall = (puzzles, theme) =>
  share(
    puzzles.filter(({ themes, isEasy }) => isEasy && themes.includes(theme)),
    ({ named }) => named.includes(theme),
  );

function report(title, puzzles, measure, targets) {
  const parts = [puzzles, puzzles.slice(TUNED_ON)].filter((part) => part.length > 0);
  printTable(title, [
    ['Motif', 'All', 'Not tuned on'].slice(0, parts.length + 1),
    ...Object.keys(targets).map((name) => [name, ...parts.map((part) => measure(part, name).text)]),
  ]);
  for (const [name, atLeast] of Object.entries(targets)) {
    if (atLeast) printTarget(name, measure(puzzles, name).percent, { unit: '%', atLeast });
  }
}

if (NEEDS_SHARED_DATA.skip) {
  console.log(`\nMotifs were not measured: ${NEEDS_SHARED_DATA.skip}.`);
} else {
  const puzzles = reviewPuzzles();
  report('Motifs we name that Lichess tags too', puzzles, precision, PRECISION_TARGETS);
  report(`Themes we find, in puzzles rated under ${EASY_RATING}`, puzzles, recall, RECALL_TARGETS);
}
