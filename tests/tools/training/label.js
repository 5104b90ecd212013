// Adds Stockfish's evaluation to each "FEN;result" line. It is the static one: Stockfish prunes so
// hard that its shallow searches are often several pawns out, and deep ones take too long.
// Usage: node tests/tools/training/label.js STOCKFISH < positions > labelled
import { text } from 'node:stream/consumers';
import { UciProcess } from '../uci-process.js';

const DECIDED = 1500;
const BATCH = 200;

const [program] = process.argv.slice(2);
if (!program) {
  console.error('Usage: node label.js STOCKFISH < positions > labelled');
  process.exit(2);
}
const lines = (await text(process.stdin)).split(/\r?\n/).filter((line) => line.includes(';'));
const engine = new UciProcess([program]);
for (let first = 0; first < lines.length; first += BATCH) {
  const batch = lines.slice(first, first + BATCH);
  engine.send(batch.map((line) => `position fen ${line.split(';')[0]}\neval`).join('\n'));
  for (const line of batch) {
    const report = await engine.readUntil(/^Final evaluation/);
    const pawns = report.findLast((row) => row.startsWith('NNUE evaluation'))?.split(/\s+/)[2];
    const score = Math.round(100 * Number(pawns));
    if (Math.abs(score) <= DECIDED) console.log(`${line};${score}`);
  }
}
engine.close();
