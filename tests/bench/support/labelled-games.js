// Real games, with Stockfish's score for every position.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { UciProcess } from '../../tools/uci-process.js';
import { engine } from '../../support/engine.js';
import { seededRandom } from '../../support/random.js';
import { ratedGames } from '../../support/rated-games.js';
import { sharedBytes } from '../../support/shared-data.js';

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
 * A seeded sample of the games in which both players are rated under 1400.
 * @param {'train' | 'test'} part
 * @param {number} count A smaller sample is the start of a larger one.
 */
export function beginnersGames(part, count) {
  const games = ratedGames(part).filter(({ ratings }) => Math.max(...ratings) < 1400);
  const { below } = seededRandom(1);
  return Array.from({ length: count }, () => games.splice(below(games.length), 1)[0]);
}

/** Stockfish's view of one game. What it has said once is read from a file. */
export class GameLabels {
  #program;
  #moves;
  #depth;
  #setting;
  #file;
  #known;
  #process;

  /**
   * @param {{ program: string, name: string }} stockfish
   * @param {string[]} moves
   * @param {number} depth
   * @param {string} [setting] A command for it to start with.
   */
  constructor({ program, name }, moves, depth, setting = '') {
    const key = createHash('sha256').update(`${name} ${depth} ${moves}${setting}`).digest('hex');
    this.#file = new URL(`${key.slice(0, 16)}.json`, CACHE);
    this.#known = existsSync(this.#file) ? JSON.parse(readFileSync(this.#file, 'utf8')) : {};
    this.#program = program;
    this.#moves = moves;
    this.#depth = depth;
    this.#setting = setting;
  }

  /**
   * The best move, its line and the score, for the side to move.
   * @param {number} ply
   * @param {string[]} [sequel] Moves played from there.
   * @returns {Promise<{ move: string, score: number, line: string[] }>}
   */
  async at(ply, sequel = []) {
    if (sequel[0] && sequel[0] === this.#moves[ply]) return this.at(ply + 1, sequel.slice(1));
    const key = sequel.length > 0 ? `${ply}+${sequel}` : ply;
    return (this.#known[key] ??= await this.#search([...this.#moves.slice(0, ply), ...sequel]));
  }

  /** @param {string[]} moves */
  #search(moves) {
    if (!this.#process) {
      this.#process = new UciProcess([this.#program]);
      if (this.#setting) this.#process.send(this.#setting);
    }
    this.#process.send(`position startpos moves ${moves.join(' ')}\ngo depth ${this.#depth}`);
    return this.#process.readSearch();
  }

  close() {
    this.#process?.close();
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(this.#file, JSON.stringify(this.#known));
  }
}

export const [MISTAKE, BLUNDER] = [2, 3];

/** Lichess's curve, with its steps of 5, 10 and 15 points. */
const chances = (score) => 100 / (1 + Math.exp(-0.00368208 * score));
export function gradeOf(move, before, after) {
  const loss = move === before.move ? 0 : chances(before.score) - chances(-after.score);
  return Math.min(Math.max(Math.floor(loss / 5), 0), BLUNDER);
}
