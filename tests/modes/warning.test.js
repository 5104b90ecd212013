import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOT, Board, table } from './support/board.js';

const WARNED = { warnBlunders: true, replyPause: 5 };
const QUEEN_AT_RISK = '4k3/8/4p3/8/8/8/7P/3QK3 w - - 0 1';
const warned = (options) => Board.playing({ ...BOT, ...options }, WARNED);

test('a sound move is played after its check, which is not silent for long', async () => {
  const board = warned();
  assert.equal(board.type('e4'), '');
  assert.equal(await board.after(0.3), 'Checking your move.');
  assert.equal(await board.after(1), 'You move pawn from E2 to E4.');
  assert.deepEqual(board.moves, ['e2e4']);
});

test('a quick check has no word of its own', async () => {
  const board = warned();
  board.checkSeconds = 0;
  board.type('e4');
  assert.equal(await board.after(1), 'You move pawn from E2 to E4.');
});

for (const [kind, fen, begin, words] of [
  ['clicked move', undefined, (board) => board.click('e2', 'e4'), 'Selection cancelled.'],
  ['typed move', undefined, (board) => board.type('e4'), 'Move cancelled.'],
  [
    'promotion',
    '8/P6k/8/8/8/8/8/4K3 w',
    (board) => board.click('a7', 'a8') + board.do('queen'),
    'Promotion cancelled.',
  ],
]) {
  test(`a ${kind} that is cancelled during its check is never played`, async () => {
    const board = warned({ fen });
    begin(board);
    assert.equal(board.do('cancel'), words);
    assert.equal(await board.after(3), '');
    assert.deepEqual(board.moves, []);
  });
}

test('the scratch board and a look back wait for the move, and then have it', async () => {
  const board = warned();
  board.type('e4');
  board.do('scratch');
  assert.match(await board.after(1.5), /E2 to E4\. Scratch board\..*Black to move\.$/);
  assert.equal(board.scene.view.labels.e4, 'E4: white pawn');

  const other = warned();
  other.type('e4');
  other.do('stepBack');
  assert.match(await other.after(1.5), /E2 to E4\. Looking back\. Starting position\.$/);
  assert.deepEqual([board.moves, other.moves], [['e2e4'], ['e2e4']]);
});

test('a third Enter does not play the move twice', async () => {
  const board = warned();
  board.click('e2', 'e4', 'e4');
  assert.match(await board.after(2), /E2 to E4\. It is not your turn/);
  assert.deepEqual(board.moves, ['e2e4']);
});

test('a blunder is asked about first, and can be thought over or played', async () => {
  const board = warned({ fen: QUEEN_AT_RISK });
  board.click('d1', 'd5');
  await board.after(1.5);
  assert.match(board.dialog.title, /queen.*Play it anyway\?$/);
  board.answer(false);
  assert.deepEqual([board.moves, board.scene.view.selected], [[], 'd1']);
  board.click('d5');
  await board.after(1.5);
  assert.match(board.answer(true), /^You move queen from D1 to D5/);
});

test('the question goes when the timer has moved', async () => {
  const board = warned({ fen: QUEEN_AT_RISK, turnSeconds: 15 });
  board.type('Qd5');
  await board.after(14);
  assert.ok(board.dialog);
  assert.match(await board.after(1), /Your time is up/);
  assert.equal(board.dialog, null);
  assert.equal(board.moves.length, 1);
});

test('a check that would cost the turn gives way to the move', async () => {
  const board = warned({ turnSeconds: 15 });
  board.checkSeconds = 20;
  board.type('h4');
  assert.match(await board.after(10), /5 seconds left\. You move pawn from H2 to H4\.$/);
});

test('a move with no better is spared, and so is a dialog opened meanwhile', async () => {
  const lost = warned({ fen: '1r6/8/8/8/8/6k1/8/7K w' });
  lost.type('Kg1');
  assert.match(await lost.after(1.5), /You move king/);

  const board = warned({ fen: QUEEN_AT_RISK });
  board.type('Qd5');
  board.stack.setAway('dialog', true);
  assert.match(await board.after(1.5), /queen.*That move was not played\.$/);
  assert.deepEqual([board.dialog, board.moves], [null, []]);
});

test('between people no move is checked until both agree to hints', async () => {
  const board = Board.playing({ fen: QUEEN_AT_RISK }, WARNED);
  assert.match(board.type('Qd5'), /queen from D1 to D5/);
  board.do('scratch');
  assert.match(await board.ask('hint'), /not agreed/);
  board.do('scratch');
  assert.match(await board.ask('hint'), /Black asks to allow hints/);
  assert.match(board.do('accept'), /Hints are now allowed/);
  assert.equal(board.type('exd5'), '');
});

test('online, a move that has gone cannot be cancelled, and does not seem to be', async () => {
  const [north] = table({}, {}, 1);
  north.click('e2', 'e4');
  assert.equal(north.do('cancel'), 'Your last action is still on its way.');
  assert.equal(await north.after(1.5), 'You move pawn from E2 to E4.');
});

test('a cancel takes back the move and all that waits behind it', async () => {
  const board = warned();
  board.click('e2', 'e4', 'e4');
  assert.equal(board.do('turn', 'scratch', 'cancel'), 'Selection cancelled.');
  assert.equal(await board.after(3), '');
  assert.deepEqual([board.moves, board.scene.look], [[], 'real']);
});

test('what waits behind a blunder follows it, if it is played anyway', async () => {
  const board = warned({ fen: QUEEN_AT_RISK });
  board.type('Qd5');
  board.do('scratch');
  await board.after(1.5);
  assert.match(board.answer(true), /D1 to D5\. Scratch board/);
});

test('online, what waits behind a move waits until the move has counted', async () => {
  const [north, south] = table({}, WARNED, 0.5);
  await north.ask('hint');
  await north.after(1);
  south.do('accept');
  await north.after(1);
  north.click('e2', 'e4', 'e4');
  north.do('scratch');
  assert.match(await north.after(4), /E2 to E4\. It is not your turn.*Scratch.*Black to move\.$/);
});
