// Writes the puzzles that the page ships. docs/puzzles.md describes the method and the flags.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadEngine } from '../../../wasm-bridge/engine.js';
import { GRADES, MOTIFS, pack } from '../../../web/coach/puzzles/puzzle.js';
import { UciProcess } from '../uci-process.js';
import { mineGame } from './games.js';
import { openJournal } from './journal.js';
import { gradeOf, motifsOf } from './labels.js';
import { dispute } from './reference.js';

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { Candidate } from './solution.js'
 * @typedef {Candidate & { grade: number, motifs: string[] }} Labelled
 */

const USAGE = 'Usage: npm run puzzles -- [--games N] [--reference UCI_PROGRAM]';
const ROOT = new URL('../../../', import.meta.url);
const OUTPUT = new URL('web/coach/puzzles/mined.json', ROOT);
const GAMES = 7000;
const GAMES_BETWEEN_REPORTS = 250;
// For each motif in each grade. Without it, mates and loose pieces would be nearly all.
const QUOTA = 35;
const UNTAGGED = 'other';

/** @param {string} name */
const journal = (name) => openJournal(new URL(`build/puzzles/${name}.jsonl`, ROOT));

function readFlags() {
  const { values } = parseArgs({
    options: {
      games: { type: 'string', default: String(GAMES) },
      reference: { type: 'string', default: 'stockfish' },
    },
  });
  const games = Number(values.games);
  if (!Number.isInteger(games) || games < 1) throw new Error(USAGE);
  return { games, program: values.reference };
}

/**
 * @param {Engine} engine
 * @param {number} games
 */
async function mine(engine, games) {
  const once = journal('games');
  /** @type {Map<string, Candidate>} */
  const found = new Map();
  for (let seed = 1; seed <= games; seed += 1) {
    for (const candidate of await once(String(seed), () => mineGame(engine, seed))) {
      // The same moves are the same trap, even if a far pawn stands elsewhere.
      const key = candidate.moves.join(' ');
      if (!found.has(key)) found.set(key, candidate);
    }
    if (seed % GAMES_BETWEEN_REPORTS === 0) console.log(`${seed} games, ${found.size} found`);
  }
  return [...found.values()];
}

/**
 * Fills the quotas with puzzles that the reference does not dispute.
 * @param {Engine} engine
 * @param {Candidate[]} candidates
 * @param {UciProcess} reference
 */
async function choose(engine, candidates, reference) {
  const once = journal('disputes');
  /** @type {Labelled[]} */
  const chosen = [];
  /** @type {Record<string, number>} */
  const verdicts = {};
  for (const candidate of candidates) {
    const [grade, motifs] = [gradeOf(engine, candidate), motifsOf(engine, candidate)];
    const kinds = motifs.length > 0 ? motifs : [UNTAGGED];
    if (kinds.every((kind) => countOf(chosen, kind, grade) >= QUOTA)) continue;
    const key = `${candidate.fen} ${candidate.moves.join(' ')}`;
    const objection = await once(key, () => dispute(reference, candidate));
    verdicts[objection || 'agrees'] = (verdicts[objection || 'agrees'] ?? 0) + 1;
    if (!objection) chosen.push({ ...candidate, grade, motifs });
  }
  console.log('The reference:', verdicts);
  return chosen;
}

/**
 * @param {Labelled[]} puzzles
 * @param {string} kind
 * @param {number} grade
 */
function countOf(puzzles, kind, grade) {
  const ofGrade = puzzles.filter((puzzle) => puzzle.grade === grade);
  return ofGrade.filter(({ motifs }) => (kind === UNTAGGED ? !motifs[0] : motifs.includes(kind)))
    .length;
}

/**
 * Easy ones first. Within a grade, each motif is spread evenly, so that the order gives nothing away.
 * @param {Labelled[]} puzzles
 */
function arrange(puzzles) {
  const placed = puzzles.map((puzzle) => {
    const { grade, motifs } = puzzle;
    const peers = puzzles.filter((peer) => peer.grade === grade && peer.motifs[0] === motifs[0]);
    return { puzzle, place: grade + (peers.indexOf(puzzle) + 0.5) / peers.length };
  });
  return placed.sort((one, other) => one.place - other.place).map(({ puzzle }) => puzzle);
}

async function main() {
  const { games, program } = readFlags();
  const engine = await loadEngine({ wasm: new URL('dist/engine.wasm', ROOT) });
  const reference = new UciProcess([program]);
  try {
    // A missing reference should be known before the mining, not after it.
    reference.send('uci');
    await reference.readUntil(/^uciok/);
    const puzzles = arrange(await choose(engine, await mine(engine, games), reference));
    writeFileSync(OUTPUT, `${JSON.stringify(puzzles.map(pack), null, 2)}\n`);
    for (const kind of [...MOTIFS, UNTAGGED]) {
      console.log(kind, ...GRADES.map((grade) => countOf(puzzles, kind, grade)));
    }
    console.log(`Wrote ${puzzles.length} puzzles.`);
  } finally {
    reference.close();
  }
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
