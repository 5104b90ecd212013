// What goes wrong on the way to an online table and at it: slow answers, second thoughts, outages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support/browser.js';
import { until } from './support/player.js';
import { joinTable, openTable, runHost } from './support/tables.js';

const visit = useBrowser();
const fakeClock = (page) => page.clock.install();
const timer = (page) => page.getByLabel('Turn timer').selectOption('300');

/** A page's line to the real server, whose answers can be held back, and which can be cut. */
function slowLine() {
  const line = { sockets: [], held: null };
  line.prepare = (page) =>
    page.routeWebSocket(/tables/, (socket) => {
      line.sockets.push(socket);
      if (line.isCut) return socket.close();
      socket.connectToServer().onMessage((message) => {
        if (line.held) line.held.push(() => socket.send(message));
        else socket.send(message);
      });
    });
  line.hold = () => (line.held = []);
  line.answered = () => until(() => line.held.length, 'the answer');
  line.release = () => {
    for (const pass of line.held) pass();
    line.held = null;
  };
  return line;
}

test('a second press of Start or Join takes no second place', async (t) => {
  const { url } = await runHost(t);
  const [first, second] = [slowLine(), slowLine()];
  const north = await visit(t, {}, { url, prepare: first.prepare });
  await north.page.getByLabel('A friend online').check();
  async function pressTwice(player, line, control) {
    line.hold();
    await control.press('Enter');
    await line.answered();
    await player.press('Enter');
    line.release();
  }
  await pressTwice(north, first, north.button('Start game'));
  await north.listen(/Your table is open/);
  const south = await visit(t, {}, { url: north.page.url(), prepare: second.prepare });
  await pressTwice(south, second, south.dialog.getByRole('textbox'));
  await south.listen(/You are (white|black)/);
  assert.deepEqual([first.sockets.length, second.sockets.length], [1, 1]);
});

test('Cancel gives up joining, and goes back to the saved game', async (t) => {
  const host = await runHost(t);
  const player = await visit(t, { opponent: 'local' }, { url: `${host.url}?opponent=local` });
  await player.type('e4');
  await player.page.goto(`${host.url}?table=nothing`);
  await player.dialog.waitFor();
  await host.kill();
  await joinTable(player, 'South');
  await player.hearAfresh(/not answered yet/);
  await player.press('Escape');
  await player.listen(/You have not joined.*Game resumed/);
  assert.equal(player.page.url(), host.url);
});

test('the timer stands until the friend joins, and while the server is down', async (t) => {
  const host = await runHost(t);
  const north = await visit(t, {}, { url: host.url, prepare: fakeClock });
  const link = await openTable(north, 'North', timer);
  const countdown = north.page.locator('.white .countdown');
  await north.page.clock.runFor(3000);
  assert.equal(await countdown.textContent(), '5:00');
  await joinTable(await visit(t, {}, { url: link }), 'South');
  await north.listen(/New game/);

  await host.kill();
  await north.listen(/connection is lost/);
  await north.page.clock.fastForward(400_000);
  await north.ask('Shift+T');
  await host.start();
  await north.listen(/Connected again/);
  assert.match(await countdown.textContent(), /^[45]:/);
  await north.press('Shift+T');
  await north.listen(/\b([45] minutes|[23]\d\d seconds)/);
  await north.type('e4', /You move/);
});

test('a game that ended during an outage is kept once, and a rematch can be withdrawn', async (t) => {
  const host = await runHost(t);
  const line = slowLine();
  const north = await visit(t, {}, { url: host.url, prepare: line.prepare });
  const link = await openTable(north, 'North');
  line.isCut = true;
  await line.sockets[0].close();
  await north.listen(/connection is lost/);
  const south = await joinTable(await visit(t, {}, { url: link }), 'South');
  await south.listen(/New game.*North is away/);
  await south.press('Shift+R');
  await south.button('Yes, resign').click();
  await south.listen(/rematch/);
  line.isCut = false;
  await north.listen(/Connected again.*Press Y to offer a rematch/);

  assert.match(await north.ask('y'), /You offer a rematch/);
  assert.match(await north.ask('y'), /Your offer of a rematch stands/);
  assert.match(await north.ask('n'), /You withdraw/);
  await south.listen(/North withdraws/);
  await north.page.reload();
  await north.hearAfresh(/rematch/);
  await north.press('Shift+G');
  const games = north.dialog.getByRole('button', { name: /North.*South/ });
  await games.first().waitFor();
  assert.equal(await games.count(), 1);
});

test('a table that does not open leaves the old one as it was', async (t) => {
  const host = await runHost(t);
  const north = await visit(t, {}, { url: host.url });
  const link = await openTable(north, 'North');
  async function openAnother(pattern) {
    await north.command('New game');
    await north.button('Start game').click();
    await north.button('Yes, start a new game').click();
    await north.listen(pattern);
  }
  await host.kill();
  await openAnother(/did not answer/);
  assert.equal(north.page.url(), link);
  await host.start();
  await north.listen(/Connected again/);
  await north.page.getByRole('button', { name: /^Back/ }).click();
  await openAnother(/Your table is open/);
  assert.notEqual(north.page.url(), link);
  assert.equal(await north.page.getByLabel('Link to this table').inputValue(), north.page.url());
});
