import { isPosition } from '../dialogs/is-position.js';

/** @param {string} text */
const linesOf = (text) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));

/**
 * Whether a file that starts so holds FEN or EPD.
 * @param {string} sample
 */
export function startsWithPositions(sample) {
  const opening = linesOf(sample).slice(0, 2);
  const isList = opening.every((line) => isPosition(line) && line[0] !== '[');
  return opening.length > 0 && (isList || isPosition(sample));
}

/** @param {string} text One position may take several lines. */
export const positionsIn = (text) => (isPosition(text) ? [text] : linesOf(text));

/**
 * Positions as games without moves, so that they are listed, searched and judged like any others.
 * @param {string[]} lines
 */
export function positionsAsPgn(lines) {
  /** @param {string} value */
  const quoted = (value) => `"${value.replace(/["\\]/g, '\\$&')}"`;
  return lines
    .map((line) => {
      const name = /\bid\s+"([^"]*)"/.exec(line)?.[1] ?? '?';
      return `[Event ${quoted(name)}]\n[SetUp "1"]\n[FEN ${quoted(line.split(';')[0])}]\n\n*\n`;
    })
    .join('\n');
}
