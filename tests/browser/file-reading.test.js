// The browser turns a file's bytes into text, so only here can that be tested.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support/browser.js';
import { chooseFile, openDialog, rows } from './support/library.js';
import { LOCAL } from './support/positions.js';

const visit = useBrowser();
const MATE = '6k1/p4ppp/8/8/8/8/8/1R4K1 b - -';
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

test('puzzles are read in UTF-8, and in UTF-16 with its mark, up to the limit', async (t) => {
  const player = await visit(t, LOCAL);
  await openDialog(player, 'Shift+Z', 'Puzzles');
  const choose = async (buffer, pattern) => {
    const chooser = player.page.waitForEvent('filechooser');
    await player.button('Import a Lichess CSV').press('Enter');
    await (await chooser).setFiles({ name: 'club.csv', mimeType: 'text/csv', buffer });
    await player.listen(pattern);
  };
  for (const [index, encode] of ENCODINGS.entries()) {
    const table = [
      'sep=;',
      'FEN;Moves;Rating',
      `${MATE};a7a6 b1b8;`,
      `${MATE};a7a5 b1b8;šah${index}`,
    ];
    await choose(encode(table.join('\r\n')), RegExp(`Imported 1 puzzle.*The rating, šah${index},`));
  }
  await choose(Buffer.alloc(4 * 2 ** 20 + 1), /limit is 4 megabytes/);
});

test('a list of positions keeps its names in each of those encodings', async (t) => {
  const player = await visit(t, LOCAL);
  for (const [index, encode] of ENCODINGS.entries()) {
    // Longer than the sample by which a file's kind is told.
    const lines = Array(100 + index).fill(`${MATE} id "Réti, Šah ${index}";`);
    await player.press('i');
    await chooseFile(player, 'club.epd', encode(lines.join('\r\n')));
    await player.listen(RegExp(`${lines.length} games`));
    await player.dialogsSettled();
    assert.match((await rows(player))[0], RegExp(`Réti, Šah ${index}`));
    await player.press('Escape');
  }
});
