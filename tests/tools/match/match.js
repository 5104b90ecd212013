// Plays a match of paired games. docs/bot.md describes the players and flags.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadEngine } from '../../../wasm-bridge/engine.js';
import { createPlayer } from './players.js';
import { playGame } from './referee.js';
import { SPRT_BOUND, estimate, likelihoodRatio } from './statistics.js';

const USAGE =
  'Usage: npm run match -- PLAYER PLAYER [--games N] [--openings FILE] [--seed N] [--sprt LOW,HIGH] [--adjudicate]';
const PAIRS_BETWEEN_REPORTS = 10;

function readFlags() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '100' },
      openings: { type: 'string' },
      seed: { type: 'string', default: '0' },
      sprt: { type: 'string' },
      adjudicate: { type: 'boolean' },
    },
  });
  const [games, seed] = [Number(values.games), Number(values.seed)];
  const sprt = values.sprt?.split(',').map(Number);
  const valid = games >= 2 && Number.isInteger(seed) && seed >= 0 && (!sprt || sprt[0] < sprt[1]);
  if (positionals.length !== 2 || !valid) throw new Error(USAGE);
  return { ...values, games, seed, sprt, descriptions: positionals };
}

/** @param {string} file */
function readOpenings(file) {
  const bytes = readFileSync(file);
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  const fens = new TextDecoder(encoding)
    .decode(bytes)
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  if (fens.length === 0) throw new Error(`${file} has no positions.`);
  return fens;
}

/**
 * @param {number[]} results The first player's, by game.
 * @param {number[]} pairs
 */
function summary(results, pairs) {
  const [wins, draws, losses] = [1, 0.5, 0].map(
    (kind) => results.filter((it) => it === kind).length,
  );
  const { score, elo, low, high } = estimate(pairs);
  const rating = `Elo ${elo.toFixed(0)} (${low.toFixed(0)} to ${high.toFixed(0)})`;
  return `${results.length} games: +${wins} =${draws} -${losses}, ${(100 * score).toFixed(1)}%, ${rating}`;
}

async function main() {
  const flags = readFlags();
  const openings = flags.openings ? readOpenings(flags.openings) : [undefined];
  const engine = await loadEngine({ wasm: new URL('../../../dist/engine.wasm', import.meta.url) });
  const [first, second] = flags.descriptions.map((description) =>
    createPlayer(engine, description),
  );
  const results = [];
  /** @type {number[]} */
  const pairs = [];
  for (let isOver = false; !isOver;) {
    const number = flags.seed + pairs.length;
    const terms = { fen: openings[number % openings.length], adjudicating: flags.adjudicate };
    const asWhite = await playGame(
      engine,
      { white: first, black: second },
      { ...terms, seed: 2 * number + 1 },
    );
    const asBlack =
      1 -
      (await playGame(engine, { white: second, black: first }, { ...terms, seed: 2 * number + 2 }));
    results.push(asWhite, asBlack);
    pairs.push((asWhite + asBlack) / 2);

    const ratio = flags.sprt ? likelihoodRatio(pairs, flags.sprt[0], flags.sprt[1]) : 0;
    const isDecided = Math.abs(ratio) >= SPRT_BOUND;
    isOver = isDecided || results.length >= flags.games;
    if (isOver || pairs.length % PAIRS_BETWEEN_REPORTS === 0) {
      const verdict = ratio > 0 ? 'passed' : 'failed';
      const test = flags.sprt
        ? `, SPRT ${isDecided ? verdict : 'undecided'} (${ratio.toFixed(2)})`
        : '';
      console.log(summary(results, pairs) + test);
    }
  }
  first.close();
  second.close();
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
