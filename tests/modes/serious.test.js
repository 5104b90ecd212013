// Clocks, premoves, claims and Chess960, from each mode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOT, Board, FRIENDS } from './support/board.js';

const BLITZ = { clock: { seconds: 180, increment: 2 } };
const CASTLING_960 = {
  variant: 'chess960',
  fen: '1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w KQkq - 0 1',
};

test('the clocks are told from the scratch board, which has none, and a flag falls there too', async () => {
  const board = Board.playing({ ...FRIENDS, ...BLITZ });
  board.type('e4 e5');
  board.do('scratch');
  assert.equal(board.scene.view.clock, null);
  assert.match(board.do('time'), /3 minutes/);
  assert.match(await board.after(121), /1 minute/);
  assert.match(await board.after(70), /In the real game.*South wins/);
  assert.equal(board.stack.game.view.end, 'timeout');
});

test('the clocks wait for a dialog, and come back after a reload', async () => {
  const board = Board.playing({ ...FRIENDS, ...BLITZ });
  board.type('e4 e5');
  await board.after(30);
  board.stack.setDialog('dialog');
  await board.after(600);
  board.autosave.keep();
  board.close();
  assert.deepEqual(new Board().resume().stack.game.view.clock.white, 150_000);
});

test('warnings follow the setting at once', async () => {
  const board = Board.playing({ ...FRIENDS, ...BLITZ }, { clockWarnings: 'none' });
  board.type('e4 e5');
  assert.equal(await board.after(130), '');
  board.preferences.set('clockWarnings', '10');
  assert.match(await board.after(41), /10 seconds/);
});

test("a premove is played after the bot's reply, and a cancelled one is not", async () => {
  const board = Board.playing({ ...BOT, ...BLITZ }, { warnBlunders: true });
  board.checkSeconds = 0;
  board.type('e4');
  await board.after(0.1);
  board.type('a3');
  assert.ok(board.scene.buttons.some(([id]) => id === 'cancel'));
  assert.match(await board.after(1), /Computer moves.*You move pawn from A2 to A3/);
  board.click('h2', 'h3');
  board.do('cancel');
  await board.after(2);
  assert.deepEqual([board.moves.length, board.scene.view.premove], [4, null]);
});

test('the bot lasts a long game on ten seconds, whatever its pause', async () => {
  const clock = { seconds: 3600, blackSeconds: 10 };
  const board = Board.playing({ ...BOT, clock, autoDraw: false }, { replyPause: 5 });
  for (let turn = 0; turn < 40 && !board.scene.view.end; turn += 1) {
    board.type(board.scene.view.legal[0]);
    await board.after(1);
  }
  assert.ok(board.moves.length > 20);
  assert.notEqual(board.scene.view.end, 'timeout');
});

for (const [how, claim] of Object.entries({
  typed: (board) => board.stack.perform('claimDraw', { text: 'ng8' }),
  'in hand': (board) => board.click('f6') && board.stack.perform('claimDraw', { square: 'g8' }),
})) {
  test(`a draw is claimed with a move that is ${how}`, () => {
    const board = Board.playing({ ...FRIENDS, autoDraw: false, drawClaims: true });
    board.type('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
    claim(board);
    assert.deepEqual([board.scene.view.end, board.moves.length], ['repetition', 8]);
  });
}

test('Chess960 holds on the scratch board, looking back, in a review and in playing on', async () => {
  const board = Board.playing({ ...BOT, ...CASTLING_960 });
  board.do('scratch');
  assert.match(board.click('g1', 'h1'), /castles kingside/);
  board.do('scratch');
  board.type('O-O');
  await board.after(2);
  assert.match(await board.ask('hint'), /\w/);
  assert.match(board.do('stepBack'), /castles/);
  await board.ask('review');
  assert.equal(board.scene.card.findings.moves[0].move, 'g1h1');
  board.do('finalMove', 'playOn');
  assert.equal(board.opened.variant, 'chess960');
});

test('an imported Chess960 game is replayed through its castling', () => {
  const board = new Board();
  board.replay(`[Variant "Chess960"]\n[FEN "${CASTLING_960.fen}"]\n\n1. O-O O-O-O *`);
  board.do('finalMove');
  assert.match(board.scene.view.fen, /^2kr3r.*1R3RK1 w/);
});
