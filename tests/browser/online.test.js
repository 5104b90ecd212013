// People at an online table: real pages, and the real command with its database.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { useBrowser } from './support/browser.js';
import { outOfView } from './support/measure.js';
import { joinTable, openTable, runHost } from './support/tables.js';

const visit = useBrowser();

async function twoPlayers(t, choose) {
  const host = await runHost(t);
  const north = await visit(t, {}, { url: host.url });
  const link = await openTable(north, 'North', choose);
  const south = await joinTable(await visit(t, {}, { url: link }), 'South');
  await north.listen(/South has joined.*New game/);
  await south.listen(/New game/);
  return { host, link, north, south };
}

test('a static host does not offer tables, and says so to a link', async (t) => {
  const player = await visit(t, { table: 'abc' });
  assert.match(await player.listen(/joined/), /no server for online tables/);
  assert.equal(await player.page.getByLabel('A friend online').count(), 0);
});

test('two friends play, a third watches, and a rematch swaps the colours', async (t) => {
  const { link, north, south } = await twoPlayers(t);
  assert.match(await south.type('e5'), /not your turn/i);
  assert.match(await north.move('e2e4'), /^You move pawn from E2 to E4/);
  assert.match(await south.listen(), /^North moves pawn from E2 to E4/);

  const watcher = await joinTable(await visit(t, {}, { url: `${link}.` }), '<b>West</b>');
  assert.match(await watcher.listen(/E4/), /you are watching/);
  await north.listen(/<b>West<\/b> is watching/);
  for (const key of ['Shift+D', 'Shift+R', 'h'])
    assert.match(await watcher.ask(key), /You are watching/);
  assert.match(await watcher.ask('b'), /pawn.*E4/);
  await north.page.evaluate(axe.source);
  assert.deepEqual(await north.page.evaluate(async () => (await window.axe.run()).violations), []);

  await south.press('Shift+R');
  await south.button('Yes, resign').click();
  await watcher.listen(/South resigns/);
  await north.listen(/Press Y to offer a rematch/);
  await south.page.setViewportSize({ width: 375, height: 553 });
  await south.ask('z', /Scratch board/);
  await north.type('Offer a rematch', /You offer/);
  await south.listen(/North offers a rematch/);
  assert.deepEqual(await outOfView(south.page, '.board, .request, .messages .current'), []);
  await south.button('Accept').click();
  await north.listen(/colours swapped.*You are black/);
  await south.type('d4', /You move/);
  await watcher.listen(/South moves pawn from D2 to D4/);
  await north.press('Shift+G');
  await north.dialog.getByRole('button', { name: /North.*South/ }).waitFor();
});

test('a seat outlasts a reload, a closed tab and a killed server', async (t) => {
  const { host, link, north, south } = await twoPlayers(t);
  await north.type('e4', /You move/);
  await south.page.reload();
  await south.hearAfresh(/Game resumed.*E2 to E4/);
  await north.listen(/South has left.*South is back/);
  await south.type('c5', /You move/);

  await host.kill();
  await north.listen(/connection is lost/);
  assert.match(await north.type('Nf3'), /connection is lost/);
  await host.start();
  for (const player of [north, south]) await player.listen(/Connected again/);
  await north.press('m', 'Enter');
  await south.listen(/North moves knight/);

  await south.page.evaluate(() => sessionStorage.clear());
  await south.page.goto(link);
  await south.button('Go back to your place').press('Enter');
  await south.hearAfresh(/Game resumed/);
  await south.type('d6', /You move/);
  await north.listen(/D7 to D6/);
  assert.deepEqual(await north.notation(), ['e4', 'c5', 'Nf3', 'd6']);
});

test('each hears their own language, and the server moves when the time is up', async (t) => {
  const host = await runHost(t);
  const north = await visit(t, {}, { url: host.url });
  const link = await openTable(north, 'North', (page) =>
    page.getByLabel('Turn timer').evaluate((menu) => menu.add(new Option('', 2, true, true))),
  );
  const south = await visit(t, {}, { url: link, locale: 'es' });
  await south.dialog.getByRole('textbox').fill('Sur');
  await south.press('Enter');
  await north.listen(/time.*You move/i);
  assert.doesNotMatch(await south.listen(/North.*(peón|caballo)/), /moves|time/);
});

test('a table that is not there is named, and a new game leaves a table', async (t) => {
  const { host, north, south } = await twoPlayers(t);
  const lost = await joinTable(await visit(t, {}, { url: `${host.url}?table=nothing` }), '');
  await lost.listen(/no such table/);
  await lost.dialog.waitFor({ state: 'detached' });
  await north.page.$eval('earshot-chess', (element) => element.start({ opponent: 'local' }));
  await north.listen(/You have left the online table/);
  await south.listen(/North has left/);
  assert.equal(new URL(north.page.url()).search, '');
  assert.equal(await north.button('Copy the link').count(), 0);
});
