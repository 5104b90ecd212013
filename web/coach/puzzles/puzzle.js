// The one shape of a puzzle, wherever it came from.

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} fen
 * @property {string[]} lead The opponent's move from `fen`, unless the puzzle starts a game.
 * @property {string[]} line The solver's moves, with the replies between them.
 * @property {boolean} mate Whether the line ends in mate.
 * @property {number} grade From 1, or 0 for none.
 * @property {string[]} motifs
 * @property {string} [played] The player's own mistake in this position.
 * @property {number} [kept] When that was found, in milliseconds since 1970.
 */

export const GRADES = [1, 2, 3];
export const MOTIFS = ['mate', 'fork', 'pin', 'skewer', 'discoveredAttack', 'hangingPiece'];

/**
 * FNV-1a, in 64 bits.
 * @param {string} text
 */
export function digest(text) {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/**
 * The same for the same position and move, whatever the move number and wherever it was found.
 * @param {string} fen
 * @param {string[]} lead
 */
export const identify = (fen, lead) => digest([...fen.split(' ').slice(0, 4), ...lead].join(' '));

/**
 * One short line, since thousands are kept.
 * @param {{ fen: string, moves: string[], grade: number, motifs: string[] }} puzzle The first move
 *   is the opponent's, and the motif `mate` means that the last one mates.
 */
export const pack = ({ fen, moves, grade, motifs }) =>
  [fen, moves.join(' '), grade, motifs.join(' ')].join('|');

/**
 * @param {unknown[]} lines As `pack` writes them. Damaged ones are left out.
 * @returns {Puzzle[]}
 */
export function unpack(lines) {
  const puzzles = lines.map((packed) => {
    const [fen, moves = '', grade, tags = ''] =
      typeof packed === 'string' ? packed.split('|') : [''];
    const [opening, ...line] = moves.split(' ');
    const [lead, motifs] = [[opening], tags.split(' ').filter((tag) => MOTIFS.includes(tag))];
    const mate = motifs.includes('mate');
    return { id: identify(fen, lead), fen, lead, line, mate, grade: Number(grade), motifs };
  });
  return puzzles.filter(isPuzzle);
}

/** @param {unknown} list */
const isWords = (list) => Array.isArray(list) && list.every((item) => typeof item === 'string');

/**
 * Whether something from storage has the shape. Whether it is chess is for the engine to say.
 * @param {any} value
 * @returns {value is Puzzle}
 */
export function isPuzzle(value) {
  const { id, fen, lead, line, grade, motifs, played } = value ?? {};
  const hasLists = [[id, fen], lead, line, motifs].every(isWords);
  const hasLabels = hasLists && [0, ...GRADES].includes(grade);
  return hasLabels && line.length % 2 === 1 && ['string', 'undefined'].includes(typeof played);
}
