// Adds a UCI engine's score to each "FEN;result" line, and drops positions that are not quiet:
// a capture or promotion is the search's business, not the evaluation's.
// Usage: node engine/tools/tuner/label.js ENGINE DEPTH < positions > labelled
import { text } from 'node:stream/consumers';
import { UciProcess } from '../uci-process.js';

const DECIDED = 1500;
const BATCH = 200;

/**
 * @param {string} fen
 * @param {string} move
 */
function isQuiet(fen, move) {
  if (!/^([a-h][1-8]){2}$/.test(move)) return false;
  const rank = fen.split(/[/ ]/)[8 - Number(move[3])];
  const squares = rank.replace(/\d/g, (count) => '.'.repeat(Number(count)));
  return squares['abcdefgh'.indexOf(move[2])] === '.';
}

const [program, depth] = process.argv.slice(2);
if (!program || !(Number(depth) > 0)) {
  console.error('Usage: node label.js ENGINE DEPTH < positions > labelled');
  process.exit(2);
}
const lines = (await text(process.stdin)).split(/\r?\n/).filter((line) => line.includes(';'));
const engine = new UciProcess([program]);
for (let first = 0; first < lines.length; first += BATCH) {
  const batch = lines.slice(first, first + BATCH);
  const fens = batch.map((line) => line.split(';')[0]);
  engine.send(fens.map((fen) => `position fen ${fen}\ngo depth ${depth}`).join('\n'));
  for (const [index, fen] of fens.entries()) {
    const { move, score } = await engine.readSearch();
    if (Math.abs(score) > DECIDED || !isQuiet(fen, move)) continue;
    console.log(`${batch[index]};${fen.includes(' w ') ? score : -score}`);
  }
}
engine.close();
