// Prints the positions of PGN files as "FEN;result" lines.
// Usage: node tests/tools/training/pgn-positions.js FILE...
import { readFileSync } from 'node:fs';
import { makeFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';

/** @type {Record<string, number>} */
const RESULTS = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };

/** Opening positions recur in game after game, and would outweigh the rest. */
const seen = new Set();

for (const file of process.argv.slice(2)) {
  for (const game of parsePgn(readFileSync(file, 'utf8'))) {
    const result = RESULTS[game.headers.get('Result') ?? ''];
    const start = startingPosition(game.headers);
    if (result === undefined || start.isErr) continue;
    const position = start.value;
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (!move) break;
      position.play(move);
      const fen = makeFen(position.toSetup(), { epd: true });
      if (!position.isCheck() && !seen.has(fen)) console.log(`${fen};${result}`);
      seen.add(fen);
    }
  }
}
