// Plays the bot against itself, and looks for puzzles on the way.
import { findSolution, leadsAlong } from './solution.js';

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { Candidate } from './solution.js'
 */

// Weak enough to go wrong, and strong enough for the positions to look like chess.
const LEVELS = [2, 3, 3, 4];
const OPENING_PLIES = 8;
const MOST_PLIES = 140;
const GLANCE_NODES = 1200;
const PROMISING = 200;
const DECIDED = 600;
const MOST_DECIDED_PLIES = 5;

/**
 * Taking back needs no thought.
 * @param {Engine} engine
 * @param {string} fen
 * @param {string[]} moves The opponent's, and the answer.
 */
export function isRecapture(engine, fen, [opening, answer]) {
  if (opening.slice(2, 4) !== answer.slice(2, 4)) return false;
  const [before, after] = leadsAlong(engine, fen, [opening]);
  return after < before;
}

/**
 * The puzzles of one game, which depends on nothing but the seed and the engine.
 * @param {Engine} engine
 * @param {number} seed
 * @returns {Candidate[]}
 */
export function mineGame(engine, seed) {
  const levels = [seed, Math.floor(seed / LEVELS.length)].map((at) => LEVELS[at % LEVELS.length]);
  const game = engine.newGame({ seed });
  const found = [];
  // A chance that both sides overlook is there again a move later.
  const tried = new Set();
  let view = game.view();
  for (let ply = 0, decided = 0; ply < MOST_PLIES && decided < MOST_DECIDED_PLIES; ply += 1) {
    const { fen, moves, turn } = view;
    const level = levels[ply % 2];
    const move = String(engine.search({ moves, level, seed, nodes: 10_000 }).move);
    ({ view } = game.send({ type: 'move', by: turn, text: move }));
    if (view.end) break;
    if (ply < OPENING_PLIES) continue;
    const glance = engine.search({ fen: view.fen, nodes: GLANCE_NODES });
    decided = Math.abs(glance.score) > DECIDED ? decided + 1 : 0;
    const answer = String(glance.move);
    if (glance.score < PROMISING || tried.has(answer)) continue;
    if (!glance.mate && isRecapture(engine, fen, [move, answer])) continue;
    const candidate = findSolution(engine, fen, move);
    if (!candidate || candidate.moves.some((each, at) => at % 2 && tried.has(each))) continue;
    if (!candidate.mate && isRecapture(engine, fen, candidate.moves)) continue;
    candidate.moves.forEach((each, at) => at % 2 && tried.add(each));
    found.push(candidate);
  }
  game.close();
  return found;
}
