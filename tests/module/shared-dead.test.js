import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newGame } from '../support/play.js';
import { NEEDS_SHARED_DATA, sharedLines } from '../support/shared-data.js';

const DRAWN_ON_THE_BOARD = ['dead_position', 'insufficient_material', 'stalemate'];

/** Each line is `WB`, `W-`, `-B` or `--` for who can still mate, and then a FEN. */
function* games() {
  for (const line of sharedLines('dead/who-can-mate.txt')) {
    const game = newGame({ fen: line.slice(3), clock: { seconds: 60 } });
    yield { line, game, canMate: { white: line[0] === 'W', black: line[1] === 'B' } };
    game.close();
  }
}

test('most dead positions are drawn, and no live one is', NEEDS_SHARED_DATA, (context) => {
  let dead = 0;
  let drawn = 0;
  for (const { line, game, canMate } of games()) {
    const isDrawn = DRAWN_ON_THE_BOARD.includes(game.view().end);
    if (canMate.white || canMate.black) assert.ok(!isDrawn, line);
    else dead += 1;
    drawn += Number(isDrawn);
  }
  context.diagnostic(`${drawn} of ${dead} dead positions are drawn`);
  assert.ok(drawn >= 0.75 * dead);
});

/** Starts the clocks with a king's step and back for each side. False if that cannot be done. */
function shuffleKings(game) {
  const place = () => game.view().fen.split(' ', 4).join(' ');
  const move = (text) => game.send({ type: 'move', by: game.view().turn, text, now: 0 }).ok;
  const start = place();
  const steps = [0, 1].map(() => {
    const { legal, labels } = game.view();
    const step = legal.find(
      (text) => /king/.test(labels[text.slice(0, 2)]) && !/:/.test(labels[text.slice(2, 4)]),
    );
    return step && move(step) && step;
  });
  return steps.every((step) => step && move(step.slice(2) + step.slice(0, 2))) && place() === start;
}

test('a side that can mate always wins on time', NEEDS_SHARED_DATA, (context) => {
  let tried = 0;
  for (const { line, game, canMate } of games()) {
    const waiting = game.view().turn === 'white' ? 'black' : 'white';
    if (!canMate[waiting] || !shuffleKings(game)) continue;
    const { end, winner } = game.send({ type: 'tick', now: 60_000 }).view;
    assert.deepEqual([end, winner], ['timeout', waiting], line);
    tried += 1;
  }
  context.diagnostic(`${tried} flags fell`);
  assert.ok(tried > 100);
});
