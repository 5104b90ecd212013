import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACTIONS } from '../../web/input/actions.js';
import { ANNOTATED } from '../browser/support/positions.js';
import { BOT, Board } from './support/board.js';

test('a look back has its questions, and a step past its end returns', () => {
  const board = Board.playing();
  assert.equal(board.do('stepBack'), 'There is no earlier position.');
  board.type('e4 d5 exd5');
  assert.equal(board.do('stepBack'), 'Looking back. Move 1. Black pawn from D7 to D5.');
  assert.equal(board.scene.view.labels.e4, 'E4: white pawn');
  assert.match(board.do('material'), /Material is level/);
  assert.match(board.do('turn'), /^Earlier: North to move/);
  assert.match(board.type('Nf3'), /earlier position/);
  assert.equal(board.do('firstMove'), 'Starting position.');
  assert.match(board.do('finalMove'), /^Back to the real game.*takes a pawn/);
  assert.match(board.type('Qxd5'), /takes a pawn/);
});

test('a look back reaches the moves that were made meanwhile', async () => {
  const board = Board.playing(BOT);
  board.type('e4');
  board.do('stepBack');
  await board.after(2);
  assert.equal(board.do('stepForward'), 'Move 1. White pawn from E2 to E4.');
  assert.match(board.do('stepForward'), /^Back to the real game\. Computer moves/);
});

test('a replay tells comments, and enters and leaves variations', () => {
  const board = Board.playing();
  const opening = board.replay(ANNOTATED);
  assert.match(opening, /^Replay: <b>Ана<\/b> against South\. 2 moves\. A short one\./);
  assert.match(board.do('stepForward'), /^Move 1\. White pawn from E2 to E4\. .*good.*Best\.$/);
  assert.match(board.do('stepForward'), /E7 to E5\. 2 variations\.$/);
  board.do('enterVariation');
  assert.match(board.dialog.label(board.dialog.choices[0]), /C7 to C5/);
  assert.match(board.answer(0), /^Variation\. .*C7 to C5\. Sharper\.$/);
  assert.match(board.do('stepForward'), /^White passes\. 1 variation\.$/);
  assert.match(board.do('enterVariation'), /G1 to F3\. End of the variation\.$/);
  assert.match(board.do('leaveVariation'), /outer variation\. White passes/);
  assert.match(board.do('stepForward'), /D7 to D5/);
  assert.equal(board.scene.view.labels.c5, 'C5: black pawn');
  assert.match(board.do('cancel'), /^Main line\. .*E7 to E5/);
  assert.equal(board.scene.view.labels.c5, 'C5');
  assert.match(board.do('finalMove'), /G8 to F6\. End of the game\. White won\.$/);
  assert.equal(board.do('comment'), 'No comment here.');
  assert.match(board.do('cancel'), /^This is a replay/);
});

test('a name or a comment that ends in a stop does not get a second one', () => {
  const board = new Board();
  const game = '[White "Tal, M."] [Black "N.N."] 1. e4 {He said "no."} e5 {Good (really!)} *';
  assert.match(board.replay(game), /Tal, M\. against N\.N\. 1 move/);
  assert.match(board.do('stepForward'), /He said "no\."$/);
  assert.match(board.do('stepForward'), /\(really!\) End of the moves/);
});

test('an unclosed change of direction in a name or a comment turns no other words round', () => {
  const board = new Board();
  const pgn = '[White "Ann\u202e"] [Black "سلمى"] 1. e4 {Bold\u202e\u2067} *';
  assert.match(board.replay(pgn), /^Replay: Ann against سلمى\./);
  assert.match(board.do('stepForward'), /Bold\. End of the moves\.$/);
});

test('with no game being played every action is answered, and leaving gives the form', async () => {
  const board = new Board();
  for (const { id, command } of ACTIONS) {
    if (!command) continue;
    board.replay(ANNOTATED);
    board.stack.perform(id, { square: 'e2' });
    assert.match(await board.after(0), /\w/, id);
  }
  board.stack.recap();
  assert.equal(board.do('leaveReplay'), '');
  assert.deepEqual([board.opened, board.stack.isEmpty], ['form', true]);
});
