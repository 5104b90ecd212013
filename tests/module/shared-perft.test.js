import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { NEEDS_SHARED_DATA, sharedFiles, sharedLines } from '../support/shared-data.js';

// Counts above this are left out to keep the run short, unless they are the only one on a line.
const MOST_LEAVES = 5_000_000;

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
  for (const file of sharedFiles('perft')) {
    await context.test(file, () => {
      const lines = sharedLines(file).map(parse);
      assert.notEqual(lines.length, 0);
      for (const { fen, counts } of lines) {
        const affordable = counts.filter(
          ({ leaves }, index) => index === 0 || leaves <= MOST_LEAVES,
        );
        for (const { depth, leaves } of affordable) {
          assert.equal(engine.perft(fen, depth), leaves, `${fen} at depth ${depth}`);
        }
      }
    });
  }
});
