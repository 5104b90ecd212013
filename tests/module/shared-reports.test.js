import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertHas } from '../support/checks.js';
import { engine } from '../support/engine.js';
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

function afterPlaying(report) {
  const game = newGame({ fen: report.fen ?? undefined });
  for (const move of report.moves) play(game, move);
  const reply = KINDS[report.kind](game, report);
  return { ...game.view(), accepted: reply?.ok };
}

function afterReading({ input }) {
  const { games } = engine.readPgn(input);
  const [{ moves, fen }] = games;
  const accepted = games.every(({ error }) => !error);
  return { accepted, games: games.length, plies: moves.length, fen };
}

test('faults reported in other chess software are absent', NEEDS_SHARED_DATA, async (context) => {
  const reports = sharedLines('reports.jsonl').map((line) => JSON.parse(line));
  assert.notEqual(reports.length, 0);
  for (const report of reports) {
    await context.test(report.id, () => {
      assertHas(report.kind === 'pgn' ? afterReading(report) : afterPlaying(report), report.expect);
    });
  }
});
