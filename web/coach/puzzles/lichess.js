// Reads puzzles in the columns of the Lichess puzzle database.
import { MOTIFS, identify, pack } from './puzzle.js';
import { readTable } from './table-file.js';

/**
 * @import { Engine } from '../../../wasm-bridge/engine.js'
 * @import { Text } from '../../support/text.js'
 * @typedef {{ row: number, reason: string }} Fault
 */

const MOST_MEGABYTES = 4;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
// They share the browser's storage with saved games, which must not be crowded out.
export const MOST_PUZZLES = 10_000;
const MOST_MOVES = 60;
const MOST_QUOTED_CHARACTERS = 20;
const ROWS_BETWEEN_PAUSES = 100;
/** The lowest rating of each grade after the first. */
const GRADE_RATINGS = [1100, 1500];
/** For rows cut from the database without its header. */
const USUAL_COLUMNS = ['', 'fen', 'moves', 'rating', '', '', '', 'themes'];

/** @param {string} cell */
const nameOf = (cell) => cell.toLowerCase().replace(/[^a-z]/g, '');
/** @param {string[]} row */
const isHeader = (row) => ['fen', 'moves'].every((name) => row.map(nameOf).includes(name));
/** @param {string[]} row */
const isUsualRow = (row) => row.length >= USUAL_COLUMNS.length && /^(\w+\/){7}/.test(row[1]);
/**
 * @param {string} cell
 * @returns {string[]}
 */
const wordsIn = (cell) => cell.toLowerCase().match(/[^\s,;]+/g) ?? [];

/**
 * @param {Text} text
 * @param {string} cell
 */
function readGrade(text, cell) {
  if (/^(|-|n\/?a|null|nan)$/i.test(cell)) return 0;
  // No rating has three decimals, so three digits after a mark are thousands.
  const plain = cell.normalize('NFKC').replace(/^(\d)[\s.,'’](?=\d{3}($|[.,]))/, '$1');
  const rating = Number(plain.replace(',', '.'));
  const value = cell.slice(0, MOST_QUOTED_CHARACTERS);
  if (!Number.isFinite(rating)) throw new Error(text('puzzles.row.rating', { value }));
  return 1 + GRADE_RATINGS.filter((lowest) => rating >= lowest).length;
}

/**
 * Throws the reason if the row is no puzzle.
 * @param {{ engine: Engine, text: Text }} coach
 * @param {(column: string) => string} cell
 */
function readRow({ engine, text }, cell) {
  const [fen, given] = [cell('fen'), wordsIn(cell('moves'))];
  if (!fen) throw new Error(text('puzzles.row.noFen'));
  if (given.length < 2 || given.length % 2 || given.length > MOST_MOVES) {
    throw new Error(text('puzzles.row.length', { most: MOST_MOVES }));
  }
  const grade = readGrade(text, cell('rating'));
  let game;
  try {
    game = engine.newGame({
      fen,
      startMoves: given,
      autoDraw: false,
      strictEndings: false,
      locale: text.locale,
    });
  } catch (error) {
    const { data } = /** @type {{ data?: { field?: string, least: number } }} */ (error);
    if (data?.field !== 'startMoves') throw error;
    const move = given[data.least - 1].slice(0, MOST_QUOTED_CHARACTERS);
    throw new Error(text('puzzles.row.move', { number: data.least, move }), { cause: error });
  }
  const { startFen, moves, end } = game.view();
  game.close();
  const themes = wordsIn(cell('themes'));
  const motifs = MOTIFS.filter((motif) =>
    motif === 'mate' ? end === 'checkmate' : themes.includes(motif.toLowerCase()),
  );
  return { fen: startFen, moves, grade, motifs };
}

/** @param {Text} text */
export function tooLarge(text) {
  const limits = { megabytes: MOST_MEGABYTES, most: MOST_PUZZLES.toLocaleString(text.locale) };
  return new Error(text('puzzles.file.large', limits));
}

/**
 * Rejects, with a sentence for the player, a file that cannot be used at all.
 * @param {{ engine: Engine, text: Text }} coach
 * @param {string} content
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} [options]
 * @returns {Promise<{ puzzles: string[], faults: Fault[] }>} The puzzles are packed.
 */
export async function readPuzzles(coach, content, { signal, onProgress } = {}) {
  const { text } = coach;
  const table = readTable(content, (row) => isHeader(row) || isUsualRow(row));
  if (!table) throw new Error(text('puzzles.file.columns'));
  const first = table.rows[table.start];
  const columns = isHeader(first) ? first.map(nameOf) : USUAL_COLUMNS;
  const rows = [...table.rows.entries()]
    .slice(table.start)
    // Files that were joined have a header each.
    .filter(([, cells]) => cells.some(Boolean) && !isHeader(cells));
  if (rows.length > MOST_PUZZLES) throw tooLarge(text);

  const puzzles = [];
  const faults = [];
  /** @type {Map<string, number>} */
  const seen = new Map();
  for (const [done, [index, cells]] of rows.entries()) {
    if (done % ROWS_BETWEEN_PAUSES === ROWS_BETWEEN_PAUSES - 1) {
      onProgress?.(done / rows.length);
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
    }
    try {
      const puzzle = readRow(coach, (column) => cells[columns.indexOf(column)] ?? '');
      const id = identify(puzzle.fen, puzzle.moves.slice(0, 1));
      const earlier = seen.get(id);
      if (earlier) throw new Error(text('puzzles.row.repeat', { row: earlier }));
      seen.set(id, index + 1);
      puzzles.push(pack(puzzle));
    } catch (error) {
      faults.push({ row: index + 1, reason: /** @type {Error} */ (error).message });
    }
  }
  return { puzzles, faults };
}
