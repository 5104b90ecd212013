import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support/browser.js';
import { PHONE, assertPresentable, downloadWith, openDialog, pgnOf } from './support/library.js';
import { LOCAL } from './support/positions.js';

const visit = useBrowser();

const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';

test('the game, the position and a link that opens it can each be copied', async (t) => {
  const player = await visit(t, LOCAL, {
    permissions: ['clipboard-read', 'clipboard-write'],
    // Already the next day in New Zealand.
    timezoneId: 'Pacific/Auckland',
    prepare: (page) => page.clock.setFixedTime('2024-02-29T20:00Z'),
  });
  const copy = async (label, confirmation) => {
    await player.button(label).click();
    assert.equal(await player.listen(), confirmation);
    return player.page.evaluate(() => navigator.clipboard.readText());
  };
  await player.type('e4');
  await openDialog(player, 'Shift+E', 'Export');
  const pgn = await copy('Copy PGN', 'The game is copied, as PGN.');
  assert.match(pgn, /\[Date "2024\.03\.01"\][^]*\n1\. e4 \*/);
  assert.equal(await copy('Copy FEN', 'The position is copied, as FEN.'), AFTER_E4);
  const link = new URL(await copy('Copy link', 'A link to the position is copied.'));

  const friend = await visit(t, Object.fromEntries(link.searchParams));
  assert.equal(link.origin + link.pathname, player.page.url());
  assert.equal(await friend.label('e4'), 'E4: white pawn');
});

test('with no clipboard, the text is selected to be copied by hand', async (t) => {
  const prepare = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
  const player = await visit(t, LOCAL, { ...PHONE, prepare, colorScheme: 'dark' });
  await player.type('e4');
  await openDialog(player, 'Shift+E', 'Export');
  await player.button('Copy FEN').click();
  assert.match(await player.listen(), /did not allow copying/);
  const selected = await player.page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.equal(selected, AFTER_E4);
  await assertPresentable(player);
});

test('an imported game is downloaded with its notes, under a safe name', async (t) => {
  const player = await visit(t, LOCAL);
  const tags = { White: '../Réti, R.', Black: 'a:b*c', Date: '1910.??.??' };
  await player.enter('i', pgnOf(tags, '1. e4 {Best by test} (1. d4) e5 *'));
  await openDialog(player, 'Shift+E', 'Export');
  const { name, content } = await downloadWith(player, 'Download PGN');
  assert.equal(name, 'Réti-R-a-b-c-1910.pgn');
  assert.match(content, /\[White "\.\.\/Réti, R\."\][^]*Best by test.*1\. d4/);
  assert.equal(await player.listen(), `Downloading ${name}.`);
});
