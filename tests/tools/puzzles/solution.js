// Decides whether a position is a puzzle, and finds its solution.

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @typedef {{ move: string | null, score: number, mate: number | null }} Verdict
 * @typedef {{ fen: string, moves: string[], mate: boolean }} Candidate The first move is the
 *   opponent's, and the last is the solver's.
 */

// In centipawns.
const WINNING = 220;
const NOT_WINNING = 120;
const CLEAR_GAP = 250;
const HOPELESS = 900;

const MOST_SOLVER_MOVES = 4;
const LEAST_POINTS_WON = 2;
const RISING_EFFORTS = [2500, 12_000, 50_000];

/** @param {Verdict} verdict */
const mates = ({ mate }) => mate !== null && mate > 0;

/**
 * Whether the best move stands alone. Once a mate is under way, slower mates do not count.
 * @param {Verdict} best
 * @param {Verdict} second
 * @param {boolean} isFirst
 */
export function standsAlone(best, second, isFirst) {
  if (second.move === null) return !isFirst;
  if (mates(best) && !isFirst) return !mates(second) || Number(second.mate) > Number(best.mate);
  if (mates(best)) return !mates(second) && second.score < HOPELESS;
  const gap = best.score - second.score;
  return best.score >= WINNING && second.score <= NOT_WINNING && gap >= CLEAR_GAP;
}

/**
 * The best move, if it stands alone. Cheap searches come first, since most positions fail them.
 * @param {Engine} engine
 * @param {string} fen
 * @param {string[]} moves
 */
function onlyGoodMove(engine, fen, moves) {
  let best;
  for (const nodes of RISING_EFFORTS) {
    best = engine.search({ fen, moves, nodes });
    if (!best.move || best.score < WINNING) return undefined;
    if (best.mate && best.mate > MOST_SOLVER_MOVES) return undefined;
    const second = engine.search({ fen, moves, nodes, exclude: [best.move] });
    if (!standsAlone(best, second, moves.length === 1)) return undefined;
  }
  return /** @type {Verdict & { move: string }} */ (best);
}

/**
 * The solver's lead in points of material after each move, with the start first.
 * @param {Engine} engine
 * @param {string} fen
 * @param {string[]} moves
 */
export function leadsAlong(engine, fen, moves) {
  const game = engine.newGame({ fen, autoDraw: false });
  const opponent = game.view().turn;
  const lead = () => {
    const { data } = game.send({ type: 'ask', what: 'material' }).events[0];
    return data.leader === opponent ? -data.lead : data.lead;
  };
  const leads = [lead()];
  for (const text of moves) {
    game.send({ type: 'move', by: game.view().turn, text });
    leads.push(lead());
  }
  game.close();
  return leads;
}

/**
 * The longest start of a line that ends as the solver takes something, and keeps a profit after
 * the reply.
 * @param {Engine} engine
 * @param {string} fen
 * @param {string[]} line It ends with a reply.
 */
function untilProfit(engine, fen, line) {
  const leads = leadsAlong(engine, fen, line);
  // Counted from the better of the two, or winning back what was just taken would be a profit.
  const before = Math.max(leads[0], leads[1]);
  for (let length = line.length - 1; length >= 2; length -= 2) {
    const takes = leads[length] > leads[length - 1];
    if (takes && leads[length + 1] - before >= LEAST_POINTS_WON) return line.slice(0, length);
  }
  return undefined;
}

/**
 * @param {Engine} engine
 * @param {string} fen
 * @param {string} opening The opponent's move.
 * @returns {Candidate | undefined}
 */
export function findSolution(engine, fen, opening) {
  const moves = [opening];
  /** @type {boolean | undefined} */
  let isMate;
  while (moves.length < 2 * MOST_SOLVER_MOVES) {
    const best = onlyGoodMove(engine, fen, moves);
    if (!best) break;
    isMate ??= mates(best);
    if (isMate !== mates(best)) return undefined;
    moves.push(best.move);
    if (best.mate === 1) return { fen, moves, mate: true };
    const reply = engine.search({ fen, moves, nodes: RISING_EFFORTS[2] }).move;
    if (!reply) return undefined;
    moves.push(reply);
  }
  const line = isMate === false && untilProfit(engine, fen, moves);
  return line ? { fen, moves: line, mate: false } : undefined;
}
