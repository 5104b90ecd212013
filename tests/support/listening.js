// Positions to listen in, and what a listener takes from a text.
import { engine } from './engine.js';
import { ratedGames } from './rated-games.js';

export const wordCount = (text) => text.split(/\s+/).length;

/** In the order said, with any repeats. Files must be named by their letters. */
export const squaresSaid = (text) => text.toLowerCase().match(/\b[a-h][1-8]\b/g) ?? [];

/** Positions with many dangers at once, or with the longest sentences. */
export const CROWDED = [
  'r1b1k2r/ppp2ppp/2n2n2/1B1pp1B1/1b1PP1q1/2N2N2/PPP1QPPP/R3K2R w KQkq',
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq',
  'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq',
  'r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq',
  'r5k1/5ppp/8/8/8/8/5PPP/R5K1 w',
  '3r2k1/2P2ppp/8/8/8/8/1p3PPP/R5K1 b',
  'k3r3/8/8/8/8/5n2/8/4K2Q w',
  '6k1/8/8/8/8/8/pppppp2/7K w',
  '4k3/3nn3/2P5/1B6/8/8/8/4R1K1 w',
  '4k3/3nn3/8/1B6/8/8/8/4R1K1 w',
  '4k3/8/8/8/3pP3/8/8/4K3 b - e3',
];

/** The quick tests take one game in forty. `EARSHOT_GAMES=4426` takes them all. */
const GAMES = Number(process.env.EARSHOT_GAMES ?? 110);
let rated;

/** From each of some rated games, every seventh position and the last two. */
export function ratedPositions() {
  rated ??= ratedGames('test')
    .filter((_, index, all) => index % Math.ceil(all.length / GAMES) === 0)
    .flatMap(({ moves }) => {
      const plies = [...moves.keys()].filter((ply) => ply % 7 === 6 || ply >= moves.length - 2);
      return plies.map((ply) => {
        const game = engine.newGame({ startMoves: moves.slice(0, ply) });
        const { fen } = game.view();
        game.close();
        return fen;
      });
    });
  return rated;
}
