// The sets that there are to choose from: our own, the player's mistakes, and each imported file.
import mined from './mined.json' with { type: 'json' };
import { listMistakes } from './mistakes.js';
import { digest, unpack } from './puzzle.js';
import { namesStarting, store } from './store.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @typedef {{ id: string, name?: string, puzzles: Puzzle[] }} PuzzleSet A file has a name.
 */

const MOST_NAME_CHARACTERS = 60;

/** @returns {PuzzleSet[]} */
export function listFiles() {
  return namesStarting('file.')
    .flatMap((id) => {
      const { name, puzzles } = store.read(id) ?? {};
      const isSound = typeof name === 'string' && Array.isArray(puzzles);
      return isSound ? [{ id, name, puzzles: unpack(puzzles) }] : [];
    })
    .sort((one, other) => one.name.localeCompare(other.name));
}

/** @returns {PuzzleSet[]} */
export const listSets = () => [
  { id: 'mined', puzzles: unpack(mined) },
  { id: 'mistakes', puzzles: listMistakes() },
  ...listFiles(),
];

/**
 * By content, so that a file imported twice is kept once, and no file replaces another.
 * @param {string[]} puzzles
 */
export const fileId = (puzzles) => `file.${digest(puzzles.join())}`;

/**
 * @param {string} name
 * @param {string[]} puzzles Packed.
 * @returns {boolean} Whether it will outlast the page.
 */
export const keepFile = (name, puzzles) =>
  store.write(fileId(puzzles), {
    name: [...name].slice(0, MOST_NAME_CHARACTERS).join(''),
    puzzles,
  });

/**
 * Results stay, since another set may hold the same puzzles.
 * @param {PuzzleSet} set
 */
export const removeFile = ({ id }) => store.remove(id);
