import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playersRating } from '../../web/coach/players-rating.js';
import { listMistakes } from '../../web/coach/puzzles/mistakes.js';
import { FIRST_ESTIMATE } from '../../web/strengths.js';
import { BOT, Board, FRIENDS } from './support/board.js';

const SCHOLAR = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';

async function tryingAgain(board = Board.playing()) {
  board.replay(SCHOLAR);
  assert.match(await board.ask('review'), /1 key moment/);
  assert.match(board.do('nextMoment'), /^Moment 1 of 1\. Black's move 3, knight to F6.*mate/);
  assert.match(board.do('tryAgain'), /^Move 3 again.*Black/);
  return board;
}

async function attempt(board, move) {
  board.type(move);
  return board.after(0.3);
}

test('another try refuses the same move and a bad one, and takes a good one', async () => {
  const board = await tryingAgain();
  assert.match(await attempt(board, 'Nf6'), /move of the game/);
  assert.match(await attempt(board, 'a6'), /There is better.*mate/);
  assert.equal(board.offers('hint'), true);
  assert.match(await attempt(board, 'Qe7'), /Yes, that is/);
  assert.equal(board.offers('hint'), false);
  assert.match(board.do('leaveReplay'), /move 3, knight to F6/);
  assert.equal(board.scene.card.kind, 'review');
  assert.match(board.do('leaveReplay'), /Back to the real game/);
  assert.equal(board.scene.card, null);
});

test('another try refuses a piece given away, however far ahead the player is', async () => {
  const board = Board.playing();
  board.replay('[FEN "4k3/pp3ppp/4p3/8/8/2N5/PP3PPP/R2QK3 w - - 0 1"] 1. Qd7+ *');
  await board.ask('review');
  board.do('nextMoment', 'tryAgain');
  assert.match(await attempt(board, 'Nd5'), /There is better\. That would leave your knight on D5/);
  assert.match(await attempt(board, 'Qd4'), /Yes, that is/);
});

test("a moment's better line is stepped through, and ends with its point", async () => {
  const board = Board.playing();
  board.replay('[FEN "2r3k1/pp6/8/3N4/8/8/PP6/1K6 w - - 0 1"] 1. a3 *');
  await board.ask('review');
  assert.match(board.do('nextMoment'), /missed a fork/);
  assert.match(board.do('enterVariation'), /E7/);
  assert.doesNotMatch(board.do('stepForward'), /gain/);
  assert.match(board.do('stepForward'), /C8.* The gain is a rook\. End of/);
});

test("a review's rating comes from the tags, the player's estimate or the bot", () => {
  const [people, bot] = [{}, { rating: 1700 }].map((black) => ({ white: {}, black }));
  assert.equal(playersRating({ tags: { WhiteElo: '1000', BlackElo: '1400' } }, people, 900), 1200);
  assert.equal(playersRating({ tags: { WhiteElo: '?', BlackElo: '2900' } }, people, 900), 2800);
  assert.equal(playersRating({ tags: {} }, people, 900), undefined);
  assert.equal(playersRating({ save: '{}' }, bot, 900), 900);
  assert.equal(playersRating({ save: '{}' }, bot, FIRST_ESTIMATE), 1700);
});

test('playing on after a solved try keeps the side that was tried', async () => {
  const board = await tryingAgain();
  await attempt(board, 'Qe7');
  board.do('playOn');
  assert.equal(board.opened.color, 'black');
  assert.equal(board.opened.startMoves.at(-1), 'd8e7');
});

test("a try for Black turns the board, but not the saved game's", async () => {
  const board = await tryingAgain();
  assert.equal(board.scene.flipped, true);
  assert.equal(board.archive.latest().flipped, false);
  board.do('leaveReplay', 'leaveReplay');
  assert.equal(board.scene.flipped, false);
});

test('a review neither blames nor keeps the moves that a game was given', async () => {
  const startMoves = ['e2e4', 'e7e5', 'd1h5', 'b8c6', 'h5e5', 'c6e5'];
  const board = Board.playing({ ...BOT, startMoves }, { replyPause: 5 });
  assert.equal(await board.ask('review'), 'There is no move to review yet.');
  board.type('Ba6');
  const summary = await board.ask('review');
  assert.doesNotMatch(summary, /queen/);
  const { findings } = board.scene.card;
  assert.deepEqual(
    findings.moves.map(({ move }) => move),
    ['f1a6'],
  );
  assert.deepEqual(board.scene.view.moves, startMoves);
  assert.ok(listMistakes().every(({ played }) => played === 'f1a6'));
  assert.equal(board.offers('tryAgain'), false);
  board.do('stepForward');
  assert.match(board.do('tryAgain'), /^Move 4 again/);
});

test("a player's own blunder is kept as a puzzle, with the move before it", async () => {
  const board = Board.playing(FRIENDS);
  board.type('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7');
  assert.match(await board.ask('review'), /1 mistake is kept as a puzzle\.$/);
  const [{ fen, lead, played }] = listMistakes();
  assert.deepEqual({ lead, played }, { lead: ['d1h5'], played: 'g8f6' });
  assert.match(fen, /^r1bqkbnr\/pppp1ppp\/2n5\/4p3\/2B1P3\/8\/PPPP1PPP\/RNBQK1NR w /);
});

test('a copy of the unfinished game gets no more help than the game', async () => {
  const board = Board.playing();
  board.type('e4');
  board.replay('1. e4 *');
  assert.match(await board.ask('review'), /not agreed/);
  board.replay('1. d4 *');
  assert.match(await board.ask('hint'), /again for more/);
});

test("a hint's squares are marked until the position or the board changes", async () => {
  const board = Board.playing({ ...BOT, fen: '4k3/7p/8/1r1N4/8/8/6PP/4K3 w' });
  for (const marks of [[], ['d5'], ['d5', 'c7']]) {
    await board.ask('hint');
    assert.deepEqual(board.scene.marks, marks);
  }
  board.do('scratch');
  assert.deepEqual(board.scene.marks, []);
  board.do('scratch');
  board.type('Nc7');
  assert.deepEqual(board.scene.marks, []);
  assert.equal(await board.ask('hint'), 'Hints are for your own turn.');
});
