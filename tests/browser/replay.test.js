import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support/browser.js';
import { ANNOTATED, LOCAL } from './support/positions.js';

const visit = useBrowser();

async function open(player, pgn = ANNOTATED) {
  await player.press('i');
  await player.page.keyboard.insertText(pgn);
  await player.press('Enter');
  return player.listen(/Replay/);
}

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

test('play goes on from a position in a replay, with its history', async (t) => {
  const player = await visit(t, LOCAL);
  await open(player);
  await player.ask('PageDown');
  await player.press('Shift+M', 'Tab');
  assert.match(await player.ask('Enter'), /^New game\. Black to move/);
  await player.type('c6');
  assert.deepEqual(await player.notation(), ['e4', 'c6']);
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
  assert.match(await player.ask('Shift+X'), /Choose an opponent/);
  assert.equal(await player.button('Back to the game').count(), 0);
});
