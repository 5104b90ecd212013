// Sets what the coach says of beginners' games beside Stockfish's lines.
import { Chess } from 'chessops/chess';
import { parseSquare } from 'chessops/util';
import { after, claimedGain, lead } from '../support/claims.js';
import { engine } from '../support/engine.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';
import { GameLabels, beginnersGames, findStockfish } from './support/labelled-games.js';
import { printTable, printTarget } from './support/report.js';

/** The coach was developed on `train`. */
const PART = process.env.EARSHOT_PART ?? 'test';
const GAMES = Number(process.env.EARSHOT_GAMES ?? 60);
const DEPTH = 12;
const PLIES_PER_HINT = 8;
const PLAYED_OUT_PLIES = 14;
const PIECE_POINTS = 2;
const MATE_SCORE = 20000;
/** Stockfish 15 changes its evaluation once it is far ahead, and shuns a free piece to avoid that. */
const ONE_EVALUATION = 'setoption name Use NNUE value false';

/** For the side that starts the line: its gain since `base`, after each of the other's moves. */
function gainsAlong(start, line, base) {
  const ends = line.flatMap((_, ply) => (ply % 2 || ply === line.length - 1 ? [ply + 1] : []));
  const before = lead(base, start.turn);
  return ends.map((plies) => lead(after(start, line.slice(0, plies)), start.turn) - before);
}

/** The line has all but a pawn of the claim in hand for two moves running, or at its very end. */
function bearsOut(gains, payoff, isWhole) {
  const least = Math.max(claimedGain(payoff) - 1, 1);
  return gains.some(
    (gain, index) => Math.min(gain, gains[index + 1] ?? (isWhole ? gain : 0)) >= least,
  );
}

/**
 * Has Stockfish play both sides after the claim's first move, with a search for each move: the later
 * moves of one search's line are shallow, and often leave pieces hanging. A mate bears a claim out.
 */
async function playsOut(labels, ply, start, base, payoff) {
  const line = [payoff.first.move];
  while (line.length < PLAYED_OUT_PLIES && !after(start, line).isEnd()) {
    const { move, score } = await labels.at(ply, line);
    if (line.length % 2 === 1 && score < -MATE_SCORE) return true;
    line.push(move);
    if (line.length % 2 === 0 && bearsOut(gainsAlong(start, line, base), payoff, false))
      return true;
  }
  return after(start, line).isEnd() && bearsOut(gainsAlong(start, line, base), payoff, true);
}

/** The reply takes a piece, and stays two points up for three moves without being mated. */
function losesPiece(position, move, reply) {
  const next = after(position, [move]);
  if (!reply.line.length || reply.score < -MATE_SCORE) return false;
  const taken = next.board.get(parseSquare(reply.move.slice(2, 4)));
  const gains = gainsAlong(next, reply.line, position).slice(0, 3);
  return (
    taken?.color === position.turn && taken.role !== 'pawn' && Math.min(...gains) >= PIECE_POINTS
  );
}

async function examine({ moves, ratings }, labels, player, note) {
  const rating = Math.round((ratings[0] + ratings[1]) / 2);
  const review = engine.review({ moves, rating });
  const positions = [Chess.default()];
  for (const move of moves) positions.push(after(positions.at(-1), [move]));

  async function checkClaim(kind, payoff, ply, base) {
    if (!payoff?.won.length) return;
    const start = positions[ply];
    const isFalse = !(await playsOut(player, ply, start, base, payoff));
    for (const name of ['claims', kind]) note(name, isFalse);
    const { line, score } = await labels.at(ply, [payoff.first.move]);
    const gains = gainsAlong(start, [payoff.first.move, ...line], base);
    note('oneSearch', score > -MATE_SCORE && !bearsOut(gains, payoff, true));
  }

  for (const { ply, move, verdict, warning, acceptable, text, data } of review.moves) {
    const position = positions[ply];
    await checkClaim('allowed', data.allowed, ply + 1, position);
    await checkClaim('missed', data.missed, ply, position);
    if (losesPiece(position, move, await labels.at(ply + 1))) {
      note('warned', warning !== null);
      note('stopped', warning !== null && !acceptable);
    }
    if (verdict === 'mistake' || verdict === 'blunder') note('weak', data.reason === 'weak');
    if (review.moments.includes(ply)) note('long', text.split(' ').length > 30);
    if (ply % PLIES_PER_HINT !== PLIES_PER_HINT - 1 - (moves.length % 2)) continue;
    const hint = engine.hint({ moves: moves.slice(0, ply) }).data;
    const base = hint.reason === 'recapture' ? positions[ply - 1] : position;
    await checkClaim('hinted', hint.payoff, ply, base);
  }
}

async function measure(stockfish) {
  const counts = {};
  const note = (name, holds) => (counts[name] ??= []).push(holds);
  for (const game of beginnersGames(PART, GAMES)) {
    const labels = new GameLabels(stockfish, game.moves, DEPTH);
    const player = new GameLabels(stockfish, game.moves, DEPTH, ONE_EVALUATION);
    await examine(game, labels, player, note);
    player.close();
    labels.close();
  }
  const rows = [
    ['claims', 'Claims of material that its line does not bear out', { atMost: 2 }],
    ['allowed', '- of what a move allowed'],
    ['missed', '- of what a move missed'],
    ['hinted', '- in hints'],
    ['oneSearch', '- by the line of one search, not played out'],
    ['warned', 'Pieces given away at once that are warned of', { atLeast: 95 }],
    ['stopped', '- and stopped by the page, as a better move is known'],
    ['weak', 'Mistakes and blunders with no reason', { atMost: 10 }],
    ['long', 'Moments of over 30 words', { atMost: 0 }],
  ].map(([name, title, target]) => {
    const all = counts[name] ?? [];
    return { title, target, count: all.filter(Boolean).length, total: all.length };
  });
  printTable(`${GAMES} games under 1400 (${PART}), beside ${stockfish.name} at depth ${DEPTH}`, [
    ['', 'Count', 'Of'],
    ...rows.map(({ title, count, total }) => [title, `${count}`, `${total}`]),
  ]);
  for (const { title, target, count, total } of rows) {
    if (target) printTarget(title, (100 * count) / total, { unit: '%', ...target });
  }
}

const stockfish = findStockfish();
const obstacle = NEEDS_SHARED_DATA.skip || (!stockfish && 'there is no stockfish program on PATH');
if (obstacle) console.log(`\nThe coach was not measured: ${obstacle}.`);
else await measure(stockfish);
