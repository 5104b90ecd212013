const FORMAT = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** @param {number} value */
export const figure = (value) => FORMAT.format(value);

/**
 * Prints a Markdown table, so that a run can be pasted into the docs.
 * @param {string} title
 * @param {(string | number)[][]} rows The first is the heading.
 */
export function printTable(title, rows) {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)),
  );
  const widths = texts[0].map((_, column) => Math.max(...texts.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${title}\n`);
  for (const row of texts.toSpliced(1, 0, rule)) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
  console.log();
}

/**
 * @param {string} name
 * @param {number} value
 * @param {{ unit: string, atLeast?: number, atMost?: number, under?: number }} target One bound.
 */
export function printTarget(name, value, { unit, atLeast, atMost, under }) {
  const [words, bound, isMet] = [
    ['at least', atLeast, value >= atLeast],
    ['at most', atMost, value <= atMost],
    ['under', under, value < under],
  ].find(([, limit]) => limit !== undefined);
  const verdict = isMet ? 'met' : 'MISSED';
  console.log(`${name}: ${figure(value)} ${unit} (target: ${words} ${bound}) ${verdict}`);
}
