import { isPosition } from '../dialogs/is-position.js';

const SAMPLE_SIZE = 2000;

/**
 * Text for a FEN or an EPD, which hold little but ASCII. The engine decodes PGN for itself.
 * @param {string | Uint8Array} source
 */
export function decode(source) {
  if (typeof source === 'string') return source;
  const [first, second] = source;
  let encoding = 'utf-8';
  if (first === 0xff || second === 0) encoding = 'utf-16le';
  else if (first === 0xfe || first === 0) encoding = 'utf-16be';
  const text = new TextDecoder(encoding).decode(source);
  // A sample may end in the middle of a character.
  const isLegacy = encoding === 'utf-8' && text.slice(0, -1).includes('\ufffd');
  return isLegacy ? new TextDecoder('windows-1252').decode(source) : text;
}

/** @param {string} text */
const linesOf = (text) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));

/**
 * The lines of a FEN or EPD file, or null if it is something else.
 * @param {string | Uint8Array} source
 */
export function readPositions(source) {
  const sample = decode(source.slice(0, SAMPLE_SIZE));
  if (source.length <= SAMPLE_SIZE && sample.trim() && isPosition(sample)) return [sample];
  const opening = linesOf(sample).slice(0, 2);
  const isList = opening.length > 0 && opening.every((line) => isPosition(line) && line[0] !== '[');
  return isList ? linesOf(decode(source)) : null;
}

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
