import { accepted } from './checks.js';
import { engine } from './engine.js';
import { said } from './events.js';

/**
 * North has White and South has Black; they share a keyboard unless a listener is given. Moves are
 * not explained unless a test asks for that.
 */
export function newGame(options = {}) {
  return engine.newGame({ white: 'North', black: 'South', seed: 1, explain: false, ...options });
}

/** North has White against the bot. */
export function newBotGame(options = {}) {
  const players = [{ name: 'North' }, { name: 'Robin', bot: true }];
  return engine.newGame({ players, color: 'white', seed: 1, ...options });
}

export function gameAfter(moves, options) {
  const game = newGame(options);
  play(game, moves);
  return game;
}

/** Types space-separated moves, each for the side to move, and gives the last reply. */
export function play(game, moves) {
  return moves
    .split(' ')
    .map((text) => accepted(game, typed(game, text)))
    .at(-1);
}

/** Clicks squares for the side to move, and gives the last reply. */
export function click(game, ...squares) {
  return squares.map((square) => accepted(game, clicked(game, square))).at(-1);
}

export const typed = (game, text) => ({ type: 'move', by: game.view().turn, text });
export const clicked = (game, square) => ({ type: 'square', by: game.view().turn, square });

/** Gives the spoken answer. */
export const ask = (game, what, fields) => said(accepted(game, { type: 'ask', what, ...fields }));

/** One player asks for an undo and the other agrees. */
export function undo(game, plies = 1) {
  accepted(game, { type: 'requestUndo', by: 'white', plies });
  return accepted(game, { type: 'answer', by: 'black', accept: true });
}
