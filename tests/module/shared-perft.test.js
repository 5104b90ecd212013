import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { NEEDS_SHARED_DATA, sharedFiles, sharedLines } from '../support/shared-data.js';

// Counts above this are left out to keep the run short, unless they are the only one on a line.
const MOST_LEAVES = 5_000_000;
const MOST_CHESS960_LEAVES = 500_000;
const CHESS960 = 'chess960/perft.epd';

/** Reads `FEN; D1 20; D2 400`, with any spacing round the semicolons. */
function parse(line) {
  const [fen, ...fields] = line.split(';');
  const counts = fields.map((field) => {
    const [depth, leaves] = field.match(/\d+/g).map(Number);
    return { depth, leaves };
  });
  return { fen, counts };
}

test('perft gives the published counts', NEEDS_SHARED_DATA, async (context) => {
  for (const file of [...sharedFiles('perft'), CHESS960]) {
    await context.test(file, () => {
      const variant = file === CHESS960 ? 'chess960' : undefined;
      const lines = sharedLines(file).map(parse);
      assert.notEqual(lines.length, 0);
      for (const { fen, counts } of lines) {
        const affordable = counts.filter(
          ({ leaves }, index) =>
            index === 0 || leaves <= (variant ? MOST_CHESS960_LEAVES : MOST_LEAVES),
        );
        for (const { depth, leaves } of affordable) {
          assert.equal(engine.perft(fen, depth, { variant }), leaves, `${fen} at depth ${depth}`);
        }
      }
    });
  }
});
