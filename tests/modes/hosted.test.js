// A board whose host has the rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameAfter } from '../support/play.js';
import { Board, FRIENDS } from './support/board.js';

const fenAfter = (moves) => gameAfter(moves).view().fen;

function hosted(transport, from) {
  const [board, sent] = [new Board(), []];
  const given = { seat: 'white', follows: true, send: (fact) => sent.push(fact), ...transport };
  const link = board.connect(given, { ...FRIENDS, ...from });
  return { board, link, sent, greeting: board.heard() };
}

test("a move counts when the host's position shows it, or is refused", async () => {
  const { board, link, sent } = hosted();
  assert.equal(board.type('e4'), '');
  assert.equal(link.follow(board.scene.view.fen).change, null);
  assert.match(board.type('d4'), /still on its way/);
  link.refuse('Not now.');
  assert.equal(board.heard() + board.type('d4'), 'Not now.');
  assert.equal(link.follow(fenAfter('d4')).change, 'move');
  assert.equal(await board.after(0), 'You move pawn from D2 to D4.');
  assert.deepEqual(
    sent.map(({ move }) => move),
    ['e2e4', 'd2d4'],
  );
});

test("a move that the host's timer has beaten is said not to count", () => {
  const { board, link } = hosted({}, { timeLeft: 15_000 });
  board.type('e4');
  link.follow(fenAfter('a3'), { timedOut: true });
  assert.match(board.heard(), /^Your time is up.*A2 to A3\..*did not count\.$/);
});

test("the time is the host's, and no turn ends here", async () => {
  const { board, link, sent } = hosted();
  link.setTimeLeft(30_000);
  assert.equal(await board.after(60), '5 seconds left.');
  assert.deepEqual([sent, board.moves], [[], []]);
});

test('a game under way is joined, can be undone past its start, and is drawn by the host alone', () => {
  const { board, link, greeting } = hosted({}, { fen: 'k7/8/8/8/8/8/8/K7 w' });
  assert.match(greeting, /^Game resumed/);
  assert.equal(link.receive({ type: 'requestUndo', by: 'black' }), true);
  assert.match(board.heard(), /South asks to undo/);
  link.withdrawRequest();
  assert.throws(() => link.follow('8/8'), { code: 'bad_fen' });
  assert.equal(link.end().end, 'insufficient_material');
  assert.equal(board.heard(), 'The undo request has lapsed. Draw by insufficient material.');
});

test('only the actions that the host has are offered', async () => {
  const { board, sent } = hosted({ actions: ['resign'] }, { drawClaims: true });
  const ids = ['resign', 'offerDraw', 'claimDraw', 'requestUndo', 'hint', 'scratch', 'threats'];
  assert.deepEqual(ids.filter(board.offers, board), ['resign', 'scratch', 'threats']);
  assert.equal(await board.ask('offerDraw'), 'This table does not have that.');
  assert.deepEqual(sent, []);
  assert.throws(() => hosted({ actions: ['undo'] }), /actions must be a list of offerDraw/);
});
