import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MOST_PUZZLES, readPuzzles } from '../../web/coach/puzzles/lichess.js';
import { createText } from '../../web/support/text.js';
import { engine } from '../support/engine.js';
import { NEEDS_SHARED_DATA, sharedBytes, sharedLines } from '../support/shared-data.js';

const english = readFileSync(new URL('../../web/locales/puzzles.en.json', import.meta.url), 'utf8');
const text = createText({ locale: 'en', ...JSON.parse(english) });
const read = (content, options) => readPuzzles({ engine, text }, content, options);

const MATE = '6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1';
const FORK = 'r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1';
const TABLE = [
  ['PuzzleId', 'FEN', 'Moves', 'Rating', 'RatingDeviation', 'Popularity', 'NbPlays', 'Themes'],
  ['a', MATE, 'a7a6 b1b8', '600', '80', '90', '100', 'mateIn1 oneMove'],
  ['b', FORK, 'h7h6 d5c7 e8d7 c7a8', '1800', '80', '90', '100', 'endgame fork hangingPiece'],
];
const PUZZLES = [`${MATE}|a7a6 b1b8|1|mate`, `${FORK}|h7h6 d5c7 e8d7 c7a8|3|fork hangingPiece`];

const csv = (rows, delimiter = ',', end = '\n') =>
  rows.map((row) => row.join(delimiter) + end).join('');
const everyCell = (change) => TABLE.map((row) => row.map(change));
const CLEAN = csv(TABLE);

const FORMS = {
  'as Lichess writes it': CLEAN,
  'with tabs and CRLF': csv(TABLE, '\t', '\r\n'),
  'with CR, and none at the end': csv(TABLE, ',', '\r').trim(),
  'with semicolons': csv(TABLE, ';'),
  'with a sep= line': `sep=^\r\n${csv(TABLE, '^')}`,
  'with every cell quoted': csv(everyCell((cell) => `"${cell}"`)),
  'with spaces around cells': csv(everyCell((cell) => ` "${cell}" `)),
  'with a note over two lines': csv(TABLE.map((row) => ['"one,\n""two"""', ...row])),
  'with the columns reversed': csv(TABLE.map((row) => row.toReversed())),
  'in other case': CLEAN.replace('FEN,Moves', 'fen,MOVES')
    .replace('a7a6', 'A7A6')
    .replace('fork', 'Fork'),
  'with a title and empty rows': `My puzzles,,\n\n${CLEAN},,,\n\n`,
  'with formatted ratings': CLEAN.replace('1800', '"1,800"').replace('600', '600.00'),
  'with ratings as exponents': CLEAN.replace('1800', '1.800E+03').replace('600', '６００'),
  'with no header': csv(TABLE.slice(1)),
  'joined from two files': csv([TABLE[0], TABLE[1], TABLE[0], TABLE[2]]),
};

for (const [form, content] of Object.entries(FORMS)) {
  test(`a file is read ${form}`, async () => {
    assert.deepEqual(await read(content), { puzzles: PUZZLES, faults: [] });
  });
}

test('only FEN and Moves are needed', async () => {
  const { puzzles } = await read(`Moves,FEN\na7a6 b1b8,${MATE}`);
  assert.deepEqual(puzzles, [`${MATE}|a7a6 b1b8|0|mate`]);
});

test('bad rows are reported by number, and the rest are loaded', async () => {
  const BAD = [
    [['c', '8/8 w', 'a7a6 b1b8'], /rank/],
    [['d', MATE, 'a7a5 b1c8'], /^Move 2, b1c8, is not a legal move/],
    [['e', MATE, 'a7a5'], /even number/],
    [['f', MATE, 'a7a5 b1b8', 'hard'], /^The rating, hard, is not a number/],
    [['g'], /no FEN/],
    [['"h', MATE, 'a7a5 b1b8'], /no FEN/],
    [TABLE[1], /^It repeats row 2/],
  ];
  const rows = [TABLE[0], TABLE[1], ...BAD.map(([row]) => row), TABLE[2]];
  const { puzzles, faults } = await read(csv(rows));
  assert.deepEqual(puzzles, PUZZLES);
  assert.deepEqual(
    faults.map(({ row }) => row),
    [3, 4, 5, 6, 7, 8, 9],
  );
  BAD.forEach(([, reason], index) => assert.match(faults[index].reason, reason));
});

test('a file of something else, or past the limits, is refused', async () => {
  for (const content of ['', 'FEN,Rating\n', '1. e4 e5 *', '(\ufffd/\ufffd']) {
    await assert.rejects(read(content), /no columns named FEN and Moves/);
  }
  const limit = /limit is 4 megabytes and 10,000 puzzles/;
  await assert.rejects(read(`FEN,Moves\n${'x,y\n'.repeat(MOST_PUZZLES + 1)}`), limit);
});

test('a long reading can be stopped', async () => {
  const stopper = new AbortController();
  const options = { signal: stopper.signal, onProgress: () => stopper.abort() };
  await assert.rejects(read(`FEN,Moves\n${'x,y\n'.repeat(500)}`, options), { name: 'AbortError' });
});

test('every row of the Lichess sample loads, with its mates known', NEEDS_SHARED_DATA, async () => {
  const path = 'puzzles/lichess-puzzles.csv';
  const rows = sharedLines(path).slice(1);
  const { puzzles, faults } = await read(sharedBytes(path).toString());
  assert.deepEqual(faults, []);
  assert.equal(puzzles.length, rows.length);
  // Not the other way round: some of its mates have no tag.
  const missed = rows.filter((row, at) => row.includes('mateIn') && !puzzles[at].includes('|mate'));
  assert.deepEqual(missed, []);
});
