import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOT, Board, FRIENDS } from './support/board.js';

test('Escape first drops a promotion or a selection, and then leaves', () => {
  const board = Board.playing({ fen: '4k3/P7/8/8/8/8/8/4K3 w' });
  board.do('scratch');
  board.click('a7', 'a8');
  assert.equal(board.do('cancel'), 'Promotion cancelled.');
  assert.equal(board.stack.perform('cancel', { key: 'Backspace' }), 'Nothing is selected.');
  board.heard();
  assert.equal(board.do('cancel'), 'Back to the real game. White to move.');
});

test('a mate on the scratch board is not the result of the game', () => {
  const board = Board.playing({ fen: '6k1/5ppp/8/8/8/8/8/R3K3 w' });
  board.do('scratch');
  assert.match(board.do('importFen'), /^Not on the scratch board/);
  assert.match(board.type('Ra8'), /^Scratch:.*Checkmate/);
  assert.equal(board.scene.banner.kind, 'scratch-banner');
  board.do('scratch');
  assert.deepEqual([board.moves, board.scene.banner, board.opened], [[], null, null]);
});

test("the bot's move is heard once, as the real game's, and shown on coming back", async () => {
  const board = Board.playing(BOT);
  board.type('e4');
  board.do('scratch');
  const { fen } = board.scene.view;
  board.sounds = [];
  assert.match(await board.after(2), /^In the real game: Computer moves [^.]*\.$/);
  assert.equal(board.sounds[0], 'opponentMove');
  assert.equal(board.scene.view.fen, fen);
  assert.equal(board.do('scratch'), 'Back to the real game. Your turn.');
  assert.equal(board.scene.view.moves.length, 2);
});

test('it has the options and the speech of the game, and a new game clears it', () => {
  const board = Board.playing({ ...FRIENDS, showCoordinates: false }, { files: 'anna' });
  board.do('scratch');
  assert.equal(board.type('e4'), 'Scratch: White moves a pawn.');
  assert.match(board.do('lastMove'), /Eva 4/);
  board.preferences.set('files', 'nato');
  assert.match(board.do('lastMove'), /Echo 4/);
  board.start(FRIENDS);
  board.heard();
  assert.match(board.type('e4'), /^North moves.*Echo 4/);
});

test('over a replay it leads back to the replay, and says so', () => {
  const board = Board.playing();
  board.replay('1. d4 d5 *');
  board.do('stepForward', 'scratch');
  assert.deepEqual(board.scene.buttons.at(-1), ['scratch', 'scratch.leave']);
  assert.equal(board.type('c5'), 'Black moves pawn from C7 to C5.');
  assert.equal(board.do('scratch'), 'Back to the replay. Black to move.');
  assert.deepEqual(board.scene.view.moves, ['d2d4']);
});
