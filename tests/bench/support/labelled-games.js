// Real games, with Stockfish's score for every position.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { UciProcess } from '../../tools/uci-process.js';
import { engine } from '../../support/engine.js';
import { sharedBytes } from '../../support/shared-data.js';

export const DEPTH = 14;
const CACHE = new URL('../../../build/stockfish-labels/', import.meta.url);

/** The native program and its version, if there is one. Debian keeps it off the usual PATH. */
export function findStockfish() {
  for (const program of ['stockfish', '/usr/games/stockfish']) {
    const { stdout } = spawnSync(program, { input: 'uci\nquit\n', encoding: 'utf8' });
    const name = stdout?.match(/^id name (.*)/m)?.[1].trim();
    if (name) return { program, name };
  }
  return null;
}

/** Decisive games of 20 to 50 moves, weakest pair of players first: they blunder most. */
export function weakestGames() {
  const { games } = engine.readPgn(sharedBytes('pgn/collections/euro-club-cup-2018.pgn'));
  const ratings = ({ tags }) => [Number(tags.WhiteElo), Number(tags.BlackElo)];
  const strength = (game) => ratings(game)[0] + ratings(game)[1];
  return games
    .filter((game) => !game.error && ratings(game).every((rating) => rating > 0))
    .filter(({ result }) => result === '1-0' || result === '0-1')
    .filter(({ moves }) => moves.length >= 40 && moves.length <= 100)
    .sort((one, other) => strength(one) - strength(other));
}

/**
 * The best move and the score, for the side to move, at the start and after each move.
 * @param {{ program: string, name: string }} stockfish
 * @param {string[]} moves
 * @returns {Promise<{ move: string, score: number }[]>}
 */
export async function labelGame({ program, name }, moves) {
  const key = createHash('sha256').update(`${name} ${DEPTH} ${moves}`).digest('hex');
  const file = new URL(`${key.slice(0, 16)}.json`, CACHE);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const judge = new UciProcess([program]);
  const labels = [];
  for (let ply = 0; ply <= moves.length; ply += 1) {
    judge.send(`position startpos moves ${moves.slice(0, ply).join(' ')}\ngo depth ${DEPTH}`);
    labels.push(await judge.readSearch());
  }
  judge.close();
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(file, JSON.stringify(labels));
  return labels;
}

export const [MISTAKE, BLUNDER] = [2, 3];

/** Lichess's curve, with its steps of 5, 10 and 15 points. */
const chances = (score) => 100 / (1 + Math.exp(-0.00368208 * score));
export function gradeOf(move, before, after) {
  const loss = move === before.move ? 0 : chances(before.score) - chances(-after.score);
  return Math.min(Math.max(Math.floor(loss / 5), 0), BLUNDER);
}
