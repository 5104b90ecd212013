// dist/playpalace.js in a page, on a recording of PlayPalace's server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Playback } from '../support/playpalace.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';
import { FOLDER, useHosts } from './support/embedding.js';

const { host } = useHosts();

/** Runs in the page. */
async function attach(folder) {
  const { ChessTables } = await import(`${folder}playpalace.js`);
  const menu = document.querySelector('ul');
  window.delivered = [];
  window.chess = new ChessTables({
    menu,
    send: (packet) => void window.toServer(packet).then(window.take),
    deliver: (packet) => window.delivered.push(packet),
  });
  window.take = (packets) => packets.forEach(window.chess.receive);
  window.take([{ type: 'authorize_success', username: 'South' }]);
  menu.focus();
}

test(
  'the board comes with the game, in its language, and gives way to the menu',
  NEEDS_SHARED_DATA,
  async (t) => {
    const table = { user: 'South', white: 'North', black: 'South', labels: ['Beli', 'Crni'] };
    const server = new Playback('offers-and-undo', table);
    const player = await host(t, '<ul tabindex="0">Menu</ul><input>');
    const { page } = player;
    const take = (packets) => page.evaluate((given) => window.take(given), packets);
    const keepFocus = () => page.evaluate(() => window.chess.keepFocus());
    async function playUntil(pattern) {
      const packets = [];
      while (!packets.some(({ text }) => pattern.test(text))) packets.push(...server.next());
      await take(packets);
    }
    await page.exposeFunction('toServer', (packet) => server.answer(packet));
    await page.evaluate(attach, FOLDER);

    await playUntil(/Igra počinje/);
    await player.listen(/^Nova partija/);
    assert.match(await player.focused(), /^E7/);
    await playUntil(/sa e2 na e4/);
    assert.equal(await player.listen(), 'North igra pešakom sa E2 na E4.');
    for (const id of ['newGame', 'importFen', 'hint', 'pastGames'])
      assert.equal(await page.locator(`[data-action=${id}]:not([hidden])`).count(), 0, id);
    assert.equal(await player.ask('i'), 'To ne postoji za ovim stolom.');
    assert.equal(await keepFocus(), true);
    await page.focus('body > input');
    assert.equal(await keepFocus(), false);

    await player.square('e7').focus();
    server.fen = '8';
    await take([{ type: 'speak', text: '' }]);
    const retry = player.button('Pokušaj ponovo sa tablom');
    await retry.waitFor();
    assert.deepEqual([await player.focused(), await player.board.count()], ['Menu', 0]);
    server.fen = undefined;
    await retry.press('Enter');
    await player.listen(/Vi ste na potezu/);
    assert.match(await player.focused(), /^E7/);

    await take([{ type: 'menu', menu_id: 'main_menu', items: [] }]);
    assert.deepEqual([await player.focused(), await player.board.count()], ['Menu', 0]);
  },
);
