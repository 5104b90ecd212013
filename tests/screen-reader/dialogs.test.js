import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOCAL, MATE_IN_ONE } from '../browser/support/positions.js';
import { visit } from './support/session.js';
import { movesIn, timesSaid } from './support/transcript.js';

/** In browse mode, Up would read a whole row and T would look for a table. */
async function assertBackOnBoard(listener) {
  assert.equal(await listener.press('Up', /E3/), 'E3.');
  assert.match(await listener.press('t', /./), /(White|Black) (to move|wins)/);
}

for (const [name, key, opening] of [
  ['commands', 'slash', /Commands dialog.*Search entry/],
  ['FEN', 'i', /Import a position or a game dialog.*FEN or PGN entry/],
  ['resign', 'shift+r', /Resign the game for White\? dialog.*No, keep playing push button/],
  ['settings', 'o', /Settings dialog.*Speech style combo box/],
  ['help', 'question', /Help dialog.*Commands, rules and tips/],
]) {
  test(`the ${name} dialog is announced, and closes with no old message replayed`, async (t) => {
    const listener = await visit(t, LOCAL);
    await listener.press(key, opening);
    const closing = await listener.press('Escape', /Chess board/);
    assert.deepEqual(closing.match(/\b[A-H][1-8]\b/g), ['E2'], closing);
    await assertBackOnBoard(listener);
    assert.equal(timesSaid(await listener.transcript(), 'New game'), 1);
  });
}

test('the command list is read a button at a time, and a search is answered', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('slash', /Search entry/);
  for (const name of ['New game', 'Flip board', 'Lessons']) {
    const heard = await listener.press('Down', new RegExp(`${name} push button`));
    assert.equal(timesSaid(heard, 'push button'), 1, heard);
  }
  await listener.press('Return', /Lessons: 0 of \d+ done dialog/);
  await listener.press('Escape', /Chess board/);
  await listener.press('slash', /Search entry/);
  await listener.submit('whose', /E2.*White to move/);
  await assertBackOnBoard(listener);
});

test('a refused move is spoken once, and can be corrected', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('m', /Move entry/);
  await listener.submit('e5', /Illegal move/);
  await listener.press('End', /./);
  await listener.press('BackSpace', /5/);
  await listener.submit('4', /pawn from E2 to E4/);
  await listener.press('Return', /E2/);
  await assertBackOnBoard(listener);
  const transcript = await listener.transcript();
  assert.equal(timesSaid(transcript, 'Illegal move'), 1, transcript);
  assert.deepEqual(movesIn(transcript), ['e2e4']);
});

test('an imported position is spoken, and is then on the board', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('i', /FEN or PGN entry/);
  await listener.submit(MATE_IN_ONE, /White to move/);
  assert.equal(await listener.press('Left', /D2/), 'D2.');
});

test('resigning takes a second, deliberate step', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('shift+r', /No, keep playing/);
  await listener.press('Tab', /Yes, resign push button/);
  await listener.press('Return', /White resigns.*Black wins/);
  await assertBackOnBoard(listener);
});

test('the help is read from its start with the arrows', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.press('question', /Commands, rules and tips/);
  await listener.press('Down', /Your first game|Arrow keys go/);
  const closing = await listener.press('Escape', /Chess board/);
  assert.deepEqual(closing.match(/\b[A-H][1-8]\b/g), ['E2'], closing);
  await assertBackOnBoard(listener);
});

test('the settings open on one control alone, and a change is heard in the next move', async (t) => {
  const listener = await visit(t, LOCAL);
  const opening = await listener.press('o', /Speech style combo box/);
  const next = await listener.press('Tab', /File names combo box\. Letters/);
  assert.equal(timesSaid(`${opening} ${next}`, 'combo box'), 2, `${opening} ${next}`);
  await listener.press('Down', /Anna/);
  await listener.press('Escape', /Chess board/);
  await listener.typeMove('e4', /from Eva 2 to Eva 4/);
});

test('a new game asks before it abandons the old one', async (t) => {
  const listener = await visit(t, LOCAL);
  await listener.typeMove('e4', /from E2 to E4/);
  await listener.press('slash', /Search entry/);
  await listener.press('Down', /New game push button/);
  await listener.press('Return', /Choose an opponent/);
  await listener.tabTo(/Start game push button/);
  await listener.press('Return', /Leave the game in progress\? dialog.*No, keep playing/);
  await listener.press('Tab', /Yes, start a new game/);
  await listener.press('Return', /New game\. White to move/);
  await assertBackOnBoard(listener);
});
