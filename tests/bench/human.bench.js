// Compares the bot's play at a rating with that of people who have it.
import { readFileSync } from 'node:fs';
import { loadEngine } from 'earshot-chess';
import { engine } from '../support/engine.js';
import { BANDS, ratedGames, sampleChoices } from '../support/rated-games.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';
import { UciProcess } from '../tools/uci-process.js';
import { BLUNDER, findStockfish, gradeOf } from './support/labelled-games.js';
import { printTable, printTarget } from './support/report.js';

const MATCHED = 10_000;
const JUDGED = 2500;
const DEPTH = 10;
const GAMES = 200;
const PLIES = 40;

const percent = (items, holds) => (100 * items.filter(holds).length) / items.length;
const nameOf = (band) => band.join(' to ');

function measureMatching(games) {
  const rates = BANDS.map((band) =>
    percent(
      sampleChoices(games, band, MATCHED),
      ({ moves, rating, played }) => engine.likelyMoves({ moves, rating })[0].move === played,
    ),
  );
  printTable('The likeliest move is the one that was played, %', [BANDS.map(nameOf), rates]);
  const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
  printTarget('Over the bands', mean, { unit: '%', atLeast: 45 });
}

function habitsOf(moves, side) {
  const game = engine.newGame({ startMoves: moves.slice(0, PLIES), autoDraw: false });
  const castles = game.record().some(({ san }, ply) => ply % 2 === side && /^O-O/.test(san));
  game.close();
  const own = moves.slice(0, PLIES).filter((_, ply) => ply % 2 === side);
  const returns = own.filter((move, at) => own[at - 1] === move.slice(2, 4) + move.slice(0, 2));
  return { first: moves[0], castles, returns: returns.length };
}

function botGame(rating, seed) {
  const moves = [];
  for (
    let move;
    moves.length < PLIES && ({ move } = engine.search({ moves, rating, seed })) && move;
  )
    moves.push(move);
  return moves;
}

function measureHabits(games) {
  const rows = BANDS.flatMap(([least, most]) => {
    const people = games.filter(
      ({ ratings, isBullet }) => !isBullet && ratings.every((one) => one >= least && one <= most),
    );
    const bots = people.slice(0, GAMES).map(({ ratings }, seed) => botGame(ratings[0], seed));
    return Object.entries({ People: people.map(({ moves }) => moves), Bot: bots }).map(
      ([who, played]) => {
        const sides = played.flatMap((moves) => [habitsOf(moves, 0), habitsOf(moves, 1)]);
        return [
          `${who}, ${nameOf([least, most])}`,
          percent(sides, ({ first }) => first === 'e2e4' || first === 'd2d4'),
          percent(sides, ({ castles }) => castles),
          sides.reduce((sum, { returns }) => sum + returns, 0) / sides.length,
        ];
      },
    );
  });
  const heading = ['', 'Opens E4 or D4, %', 'Castles, %', 'Moves straight back'];
  printTable(`In the first ${PLIES / 2} moves`, [heading, ...rows]);
}

async function measureBlunders(games, { program, name }) {
  const judge = new UciProcess([program]);
  judge.send('setoption name Hash value 1');
  const label = (moves) => {
    // An empty table keeps the verdict on a person's move apart from what the bot played.
    judge.send(`ucinewgame\nposition startpos moves ${moves.join(' ')}\ngo depth ${DEPTH}`);
    return judge.readSearch();
  };
  console.log(`\nBlunders in ${JUDGED} positions a band, by ${name} at depth ${DEPTH}`);
  for (const band of BANDS) {
    const counts = { people: 0, bot: 0 };
    const choices = sampleChoices(games, band, JUDGED);
    for (const [seed, { moves, rating, played }] of choices.entries()) {
      const before = await label(moves);
      const blunders = async (move) =>
        move !== before.move && gradeOf(move, before, await label([...moves, move])) === BLUNDER;
      const { move } = engine.search({ moves, rating, seed });
      const theirs = await blunders(played);
      counts.people += theirs;
      counts.bot += move === played ? theirs : await blunders(move);
    }
    const gap = 100 * Math.abs(counts.bot / counts.people - 1);
    const title = `${nameOf(band)}: people ${counts.people}, the bot ${counts.bot}. Apart by`;
    printTarget(title, gap, { unit: '%', atMost: 25 });
  }
  judge.close();
}

/** In the module that the page would use. */
async function measureTime(games) {
  const forPlay = await loadEngine({ wasm: new URL('../../dist/play.wasm', import.meta.url) });
  forPlay.addHabits(readFileSync(new URL('../../dist/habits.bin', import.meta.url)));
  const choices = sampleChoices(games, BANDS[1], 300);
  for (const [rating, module] of [
    [900, forPlay],
    [1990, forPlay],
    [2400, engine],
  ]) {
    const times = choices.map(({ moves }) => {
      const start = performance.now();
      module.search({ moves, rating, seed: 1 });
      return performance.now() - start;
    });
    printTarget(`The slowest move at ${rating}`, Math.max(...times), { unit: 'ms', under: 100 });
  }
}

if (NEEDS_SHARED_DATA.skip) {
  console.log(`\nHuman-like play was not measured: ${NEEDS_SHARED_DATA.skip}.`);
} else {
  const games = ratedGames(process.env.EARSHOT_FITTING ? 'train' : 'test');
  const stockfish = findStockfish();
  measureMatching(games);
  measureHabits(games);
  await measureTime(games);
  if (stockfish) await measureBlunders(games, stockfish);
  else console.log('Blunders were not measured: there is no stockfish program on PATH.');
}
