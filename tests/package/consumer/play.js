// Plays the fool's mate, then asks the bot for a move, and prints what came of both.
import { loadEngine } from 'earshot-chess';

const engine = await loadEngine();
const game = engine.newGame({ listener: 'white' });
const replies = ['f3', 'e5', 'g4', 'Qh4'].map((text, ply) =>
  game.send({ type: 'move', by: ply % 2 ? 'black' : 'white', text }),
);
const fen = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
console.log(
  JSON.stringify({
    first: replies[0].events[0].text,
    pgn: game.pgn(),
    best: engine.search({ fen, depth: 3 }).move,
  }),
);
