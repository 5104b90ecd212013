// Plays one game between two players, with a real session as the referee.

/** @import { Engine } from '../../../wasm-bridge/engine.js' */
/** @import { Color } from '../../../wasm-bridge/types.js' */
/** @import { Player } from './players.js' */

const WIN = { score: 600, plies: 4 };
const DRAW = { score: 10, plies: 12, notBefore: 50 };

/**
 * White's result if both players have agreed on it for long enough.
 * @param {number[]} scores For white, by ply.
 */
function adjudicate(scores) {
  const recent = scores.length >= WIN.plies ? scores.slice(-WIN.plies) : [0];
  if (recent.every((score) => score >= WIN.score)) return 1;
  if (recent.every((score) => score <= -WIN.score)) return 0;
  const level = scores.slice(-DRAW.plies).every((score) => Math.abs(score) <= DRAW.score);
  return level && scores.length >= DRAW.notBefore ? 0.5 : null;
}

/**
 * White's result: 0, 0.5 or 1.
 * @param {Engine} engine
 * @param {Record<Color, Player>} players
 * @param {{ fen?: string, seed: number, adjudicating?: boolean }} terms
 */
export async function playGame(engine, players, { fen, seed, adjudicating }) {
  await Promise.all([players.white.newGame(), players.black.newGame()]);
  const game = engine.newGame({ fen });
  try {
    const scores = [];
    let view = game.view();
    while (!view.end) {
      const { move, score } = await players[view.turn].choose(view, seed);
      scores.push(view.turn === 'white' ? score : -score);
      const reply = game.send({ type: 'move', by: view.turn, text: move ?? '' });
      if (reply.error) throw new Error(`${move} in ${view.fen}: ${reply.error.text}`);
      view = reply.view;
      const verdict = adjudicating && !view.end ? adjudicate(scores) : null;
      if (verdict !== null) return verdict;
    }
    return view.winner ? Number(view.winner === 'white') : 0.5;
  } finally {
    game.close();
  }
}
