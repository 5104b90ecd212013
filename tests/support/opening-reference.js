// Lichess's names for openings, to check our own table against.
import { engine } from './engine.js';
import { sharedLines } from './shared-data.js';

/** No line of the reference is longer. */
const MOST_PLIES = 36;

/** Castling rights and en passant are part of a position, but the counters are not. */
const keyOf = (fen) => fen.split(' ').slice(0, 4).join(' ');

/** Gives each line with its `eco`, `name`, `moves` and last `fen`. */
export function referenceLines() {
  const rows = sharedLines('openings/names.tsv')
    .slice(1)
    .map((line) => line.split('\t'));
  const { games } = engine.readPgn(rows.map(([, , pgn]) => `${pgn} *`).join('\n\n'));
  return rows.map(([eco, name], index) => ({ eco, name, ...games[index] }));
}

/** Gives each game's opening by both tables: `ours`, and `theirs` by its last named position. */
export function nameBothWays(games) {
  const named = new Map(referenceLines().map((line) => [keyOf(line.fen), line]));
  return games.map(({ moves: all }) => {
    const moves = all.slice(0, MOST_PLIES);
    const prefixes = moves.map((_, ply) => `${moves.slice(0, ply + 1).join(' ')} *`);
    const positions = engine.readPgn(prefixes.join('\n\n')).games.map(({ fen }) => keyOf(fen));
    const theirs = named.get(positions.findLast((key) => named.has(key)));
    return { moves, theirs, ours: engine.opening({ moves }) };
  });
}

/** The percentage whose codes start with the same `length` characters. */
export function agreement(named, length) {
  const start = (opening) => opening?.eco.slice(0, length);
  const same = named.filter(({ ours, theirs }) => start(ours) === start(theirs));
  return (100 * same.length) / named.length;
}
