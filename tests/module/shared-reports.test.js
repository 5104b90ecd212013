import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertHas } from '../support/checks.js';
import { newGame, play, typed, undo } from '../support/play.js';
import { NEEDS_SHARED_DATA, sharedLines } from '../support/shared-data.js';

// What each kind of report does after its moves; those that may be refused give their reply.
const KINDS = {
  draw: () => {},
  move: (game, { input }) => game.send(typed(game, input)),
  fen: (game, { input }) => game.send({ type: 'importFen', by: 'white', fen: input }),
  undo: (game, report) => {
    undo(game, report.undo);
    for (const move of report.then ?? []) play(game, move);
  },
};

test('faults reported in other chess software are absent', NEEDS_SHARED_DATA, async (context) => {
  const reports = sharedLines('reports.jsonl')
    .map((line) => JSON.parse(line))
    .filter(({ kind }) => kind !== 'pgn');
  assert.notEqual(reports.length, 0);
  for (const report of reports) {
    await context.test(report.id, () => {
      const game = newGame({ fen: report.fen ?? undefined });
      for (const move of report.moves) play(game, move);
      const reply = KINDS[report.kind](game, report);
      assertHas({ ...game.view(), accepted: reply?.ok }, report.expect);
    });
  }
});
