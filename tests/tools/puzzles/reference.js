// Asks an outside engine, such as Stockfish, whether it agrees with a puzzle.

/**
 * @import { UciProcess } from '../uci-process.js'
 * @import { Candidate } from './solution.js'
 */

const DEPTH = 14;
// In centipawns. Looser than the miner's own, since no two engines share a scale.
const WINNING = 150;
const STILL_WINNING = 200;
const CLEAR_GAP = 150;

/**
 * @param {string[]} lines
 * @param {number} rank
 */
function readVariation(lines, rank) {
  const line = lines.findLast((each) => each.includes(` multipv ${rank} `));
  const [, unit, value, move] = line?.match(/ score (cp|mate) (-?\d+).* pv (\w+)/) ?? [];
  const mate = unit === 'mate' && Number(value) > 0 ? Number(value) : Infinity;
  const score = unit === 'cp' ? Number(value) : (mate < Infinity ? 1 : -1) * Infinity;
  return { move, mate, score };
}

/**
 * @param {UciProcess} reference
 * @param {Candidate} candidate
 * @returns {Promise<string>} Its objection, or an empty string.
 */
export async function dispute(reference, { fen, moves, mate }) {
  reference.send('setoption name MultiPV value 2');
  reference.send('ucinewgame');
  for (let ply = 1; ply < moves.length; ply += 2) {
    reference.send(`position fen ${fen} moves ${moves.slice(0, ply).join(' ')}`);
    reference.send(`go depth ${DEPTH}`);
    const lines = await reference.readUntil(/^bestmove/);
    const [best, second] = [1, 2].map((rank) => readVariation(lines, rank));
    if (best.move !== moves[ply]) return 'prefers another move';
    if (best.mate !== (mate ? (moves.length - ply + 1) / 2 : Infinity)) return 'differs on mate';
    if (best.score < WINNING) return 'sees no win';
    const isAlone = mate
      ? second.mate > best.mate
      : second.score <= STILL_WINNING && best.score - second.score >= CLEAR_GAP;
    if (!isAlone) return 'sees a second solution';
  }
  return '';
}
