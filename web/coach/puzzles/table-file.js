// Reads a table as spreadsheets save it.
import Papa from 'papaparse';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_BEFORE_HEADER = 20;

/**
 * @param {string} text
 * @param {string} delimiter
 * @returns {string[][]}
 */
function parse(text, delimiter) {
  // A space before an opening quote would make the quote part of the cell.
  const tidy = (/** @type {string} */ cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/s, '$1')
      .trim();
  const read = (/** @type {string} */ part) => Papa.parse(part, { delimiter, newline: '\n' });
  const { data, errors } = read(text);
  // A stray quote swallows the rows after it, unless each line is read alone.
  const rows = errors.length > 0 ? text.split('\n').map((line) => read(line).data[0] ?? []) : data;
  return /** @type {string[][]} */ (rows).map((row) => row.map(tidy));
}

/**
 * Finds the delimiter under which one of the first rows is the one that the table starts with.
 * @param {string} content
 * @param {(row: string[]) => boolean} isStart
 * @returns {{ rows: string[][], start: number } | undefined}
 */
export function readTable(content, isStart) {
  const text = content.replace(/\r\n?/g, '\n');
  const top = text.split('\n', ROWS_BEFORE_HEADER + 1).join('\n');
  const declared = /^"?sep=(.)/i.exec(text)?.slice(1) ?? [];
  const delimiter = [...declared, ...DELIMITERS].find((each) => parse(top, each).some(isStart));
  if (!delimiter) return undefined;
  const rows = parse(text, delimiter);
  return { rows, start: rows.findIndex(isStart) };
}
