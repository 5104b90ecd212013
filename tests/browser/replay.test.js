import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stopTime, useBrowser } from './support/browser.js';
import { ANNOTATED, LOCAL } from './support/positions.js';

const visit = useBrowser();

async function open(player, pgn = ANNOTATED) {
  await player.press('i');
  await player.page.keyboard.insertText(pgn);
  await player.press('Enter');
  return player.listen(/Replay/);
}

test('Page Up looks back in the game, with its questions, and Page Down returns', async (t) => {
  const player = await visit(t, LOCAL);
  assert.equal(await player.ask('PageUp'), 'There is no earlier position.');
  for (const move of ['e4', 'd5', 'exd5']) await player.type(move);
  assert.equal(await player.ask('PageUp'), 'Looking back. Move 1. Black pawn from D7 to D5.');
  assert.equal(await player.label('e4'), 'E4: white pawn');
  assert.match(await player.ask('c'), /Material is level/);
  assert.match(await player.type('Nf3'), /earlier position/);
  await player.press('Escape');
  assert.equal(await player.ask('Shift+PageUp'), 'Starting position.');
  assert.match(await player.ask('Shift+PageDown'), /^Back to the real game.*takes a pawn/);
  assert.match(await player.type('Qxd5'), /takes a pawn/);
});

test('a replay tells comments, and enters and leaves variations', async (t) => {
  const player = await visit(t, LOCAL);
  assert.match(await open(player), /^Replay: <b>Ана<\/b> against South\. 2 moves\. A short one\./);
  assert.match(
    await player.ask('PageDown'),
    /^Move 1\. White pawn from E2 to E4\. .*good.*Best\.$/,
  );
  assert.match(await player.ask('PageDown'), /E7 to E5\. 2 variations\.$/);
  await player.press('Shift+ArrowRight');
  assert.match(await player.ask('Enter'), /^Variation\. .*C7 to C5\. Sharper\.$/);
  assert.match(await player.ask('PageDown'), /^White passes\. 1 variation\.$/);
  assert.match(await player.ask('Shift+ArrowRight'), /G1 to F3\. End of the variation\.$/);
  assert.match(await player.ask('Shift+ArrowLeft'), /outer variation\. White passes/);
  assert.match(await player.ask('PageDown'), /D7 to D5/);
  assert.equal(await player.label('c5'), 'C5: black pawn');
  assert.match(await player.ask('Shift+ArrowLeft'), /^Main line\. .*E7 to E5/);
  assert.equal(await player.label('c5'), 'C5');
  assert.match(await player.ask('Shift+PageDown'), /G8 to F6\. End of the game\. White won\.$/);
  assert.equal(await player.ask('Shift+N'), 'No comment here.');
  assert.equal(await player.page.locator('earshot-chess b').count(), 0);
});

test('a name or a comment that ends in a stop does not get a second one', async (t) => {
  const player = await visit(t, LOCAL);
  const game = '[White "Tal, M."] [Black "N.N."] 1. e4 {He said "no."} e5 {Good (really!)} *\n';
  await player.enter('i', game + game);
  const first = player.dialog.getByRole('listitem').first();
  assert.match(await first.textContent(), /^Game 1: Tal, M\. against N\.N\. No result/);
  await first.getByRole('button').press('Enter');
  assert.match(await player.listen(/Replay/), /Tal, M\. against N\.N\. 1 move/);
  assert.match(await player.ask('PageDown'), /He said "no\."$/);
  assert.match(await player.ask('PageDown'), /\(really!\) End of the moves/);
});

test('an unclosed change of direction in a name or a comment turns no other words round', async (t) => {
  const player = await visit(t, LOCAL);
  const pgn = '[White "Ann\u202e"] [Black "سلمى"] 1. e4 {Bold\u202e\u2067} *';
  assert.match(await open(player, pgn), /^Replay: Ann against سلمى\./);
  assert.match(await player.ask('PageDown'), /Bold\. End of the moves\.$/);
});

test('play goes on from a position in a replay, with its history', async (t) => {
  const player = await visit(t, LOCAL);
  await open(player);
  await player.ask('PageDown');
  await player.press('Shift+M', 'Tab');
  assert.match(await player.ask('Enter'), /^New game\. Black to move/);
  await player.type('c6');
  assert.deepEqual(await player.notation(), ['e4', 'c6']);
});

test('the timer of the game waits while another game is replayed', async (t) => {
  const player = await visit(t, { ...LOCAL, timer: 15 }, { prepare: stopTime });
  await open(player);
  await player.page.clock.runFor(60_000);
  assert.match(await player.ask('Shift+X'), /^Back to the real game\. White to move\.$/);
  assert.deepEqual(await player.notation(), []);
  await player.page.clock.runFor(15_000);
  await player.listen(/Time is up/);
});

test('with no game being played, every key works in a replay, and leaving gives the form', async (t) => {
  const player = await visit(t);
  await player.button('Import FEN or PGN').click();
  await player.dialog.getByLabel('FEN or PGN').fill(ANNOTATED);
  await player.press('Enter');
  await player.listen(/Replay/);
  for (const key of 'b s Shift+T w Shift+R Shift+D y Enter Shift+F z Escape'.split(' ')) {
    assert.match(await player.ask(key), /\w/, key);
  }
  await player.setHidden(true);
  await player.setHidden(false);
  assert.match(await player.ask('Shift+X'), /Choose the options/);
  assert.equal(await player.button('Back to the game').count(), 0);
});
