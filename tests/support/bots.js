// Players, which give a move for a view, and games between them.
import { engine } from './engine.js';
import { newGame, play } from './play.js';

export const bot =
  (options) =>
  ({ startFen, moves }) =>
    engine.search({ fen: startFen, moves, ...options }).move;

/** Plays until the game ends or has that many half-moves, and gives the last view. */
export function playOut(players, { fen, plies = Infinity } = {}) {
  const game = newGame({ fen });
  let view = game.view();
  while (!view.end && view.moves.length < plies) ({ view } = play(game, players[view.turn](view)));
  game.close();
  return view;
}

/** The first player's score, of 1, over games with each colour in turn. Each is made from a seed. */
export function scoreOf(makeFirst, makeSecond, games) {
  let total = 0;
  for (let seed = 1; seed <= games; seed++) {
    const color = seed % 2 ? 'white' : 'black';
    const second = makeSecond(seed);
    const { winner } = playOut({ white: second, black: second, [color]: makeFirst(seed) });
    total += winner ? Number(winner === color) : 0.5;
  }
  return total / games;
}
