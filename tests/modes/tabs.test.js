// Two boards on one storage. No `storage` event passes between them, as when a tab is frozen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { games } from '../../web/storage/archive.js';
import { BOT, Board, FRIENDS, table } from './support/board.js';

const stored = (board) => board.archive.list().map(({ save }) => JSON.parse(save).moves.join(' '));

function secondTab() {
  const tab = new Board().resume();
  tab.heard();
  return tab;
}

test('an idle second tab does not split a timed game', async () => {
  const first = Board.playing({ ...FRIENDS, turnSeconds: 15 });
  first.type('e4');
  const second = secondTab();
  for (const move of ['e5', 'Nf3', 'Nc6']) {
    await first.after(9);
    assert.match(first.type(move), /^\w+ moves/);
  }
  await first.after(9);
  assert.equal(second.heard(), '');
  assert.deepEqual(stored(first), ['e2e4 e7e5 g1f3 b8c6']);
});

test('a stale tab catches up before it answers or moves', () => {
  const first = Board.playing();
  first.type('e4');
  const second = secondTab();
  first.type('e5 Nf3');
  assert.equal(second.do('lastMove'), 'North moves knight from G1 to F3.');
  second.type('Nc6');
  assert.equal(first.do('turn'), 'North to move.');
  assert.deepEqual(stored(first), ['e2e4 e7e5 g1f3 b8c6']);
});

test('the timer waits behind the help, although another tab has the game open', async () => {
  const first = Board.playing({ ...FRIENDS, turnSeconds: 15 });
  secondTab();
  await first.after(2);
  first.do('turn');
  first.stack.setAway('dialog', true);
  await first.after(60);
  assert.deepEqual(stored(first), ['']);
});

test('the bot replies once, in the tab where the player is', async () => {
  const first = Board.playing(BOT);
  const second = secondTab();
  first.type('e4');
  second.autosave.keep();
  assert.match(await first.after(3), /^Computer moves/);
  assert.equal(second.heard(), '');
  assert.deepEqual(stored(first), [first.moves.join(' ')]);
});

test('a record that has been spoiled is left as it is, and the game goes on beside it', () => {
  const board = Board.playing();
  board.type('e4');
  const { id } = board.archive.latest();
  games.writeText(id, '{"version":2}');
  board.type('e5');
  assert.equal(games.readText(id), '{"version":2}');
  assert.deepEqual(JSON.parse(board.archive.latest().save).moves, ['e2e4', 'e7e5']);
});

test('a finished online game takes nothing from a tab that plays on in its record', async () => {
  const [north, south, watcher] = table({ fen: '6k1/5ppp/8/8/8/8/8/R3K3 w' });
  for (const other of [south, watcher]) other.close();
  north.type('Ra8');
  await north.after(1);
  secondTab().do('requestUndo', 'accept');
  assert.match(north.do('turn'), /Checkmate/);
});

test("a board's watchers hear that another tab has played on, and to what end", () => {
  const first = Board.playing({ fen: '6k1/5ppp/8/8/8/8/8/R3K3 w' });
  const types = [];
  first.stack.watchers.add((events) => types.push(...events.map(({ type }) => type)));
  secondTab().type('Ra8');
  first.do('turn');
  assert.deepEqual(types, ['caughtUp', 'end', 'turn']);
});

test('a yes counts although another tab has written meanwhile', () => {
  const first = Board.playing();
  first.type('e4');
  first.do('resign');
  secondTab().type('e5');
  first.answer(true);
  assert.equal(secondTab().scene.view.end, 'resignation');
});
