// Online tables from someone else's site, and the sites that make embedding hard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FOLDER, SCRIPT, hostPage, startSite, useHosts } from './support/embedding.js';
import { Player, until } from './support/player.js';
import { joinTable, openTable, runHost } from './support/tables.js';

const { open, host } = useHosts();
const OPEN_POLICY = "script-src 'self' 'wasm-unsafe-eval'";

/** A site, and a server on another origin that allows it. */
async function siteWithServer(t) {
  const files = {};
  const site = await startSite(t, files, OPEN_POLICY);
  const { url } = await runHost(t, '--origin', site);
  const publish = (name, body) => {
    files[`/${name}.html`] = hostPage(body);
    return `${site}/${name}.html`;
  };
  return { files, url, publish };
}

test("an invitation leads to the host's page, and `table` joins with a name", async (t) => {
  const { url, publish } = await siteWithServer(t);
  const room = publish(
    'room',
    `${SCRIPT}<earshot-chess server="${url.slice(0, -1)}"></earshot-chess>`,
  );
  const north = await open(t, `${room}?club=7#chess`);
  const link = await openTable(north, 'North');
  const table = new URL(link).searchParams.get('earshot-table');
  assert.equal(link, `${room}?club=7&earshot-table=${table}#chess`);
  assert.equal(north.page.url(), `${room}?club=7#chess`);

  const south = await joinTable(await open(t, link), 'South');
  await north.listen(/South has joined/);
  await north.reload();
  await north.listen(/Your turn/);
  await north.square('e2').focus();
  await north.type('e4', /You move pawn/);
  await south.listen(/North moves pawn/);

  const given = `server="${url}" table="${table}" name="East"`;
  const east = await open(t, publish('watch', `${SCRIPT}<earshot-chess ${given}></earshot-chess>`));
  await east.listen(/you are watching/);
  await north.listen(/East is watching/);
});

test("from a frame too, the invitation leads to the host's page", async (t) => {
  const { files, url, publish } = await siteWithServer(t);
  files['/frame.js'] = `import { ChessFrame } from '${FOLDER}frame-host.js';
    const { iframe } = new ChessFrame({ src: '${url}frame.html', attributes: { server: '.' } });
    document.body.append(Object.assign(iframe, { width: 1000, height: 650 }));`;
  const room = publish('room', '<script type="module" src="/frame.js"></script>');
  const inFrame = async (address) => (await open(t, address)).page.frameLocator('iframe');
  const north = await inFrame(room);
  await north.getByLabel('A friend online').check();
  await north.getByRole('button', { name: 'Start game' }).click();
  await north.getByRole('button', { name: 'Copy the link' }).waitFor();
  const link = await north.getByLabel('Link to this table').inputValue();
  assert.ok(link.startsWith(`${room}?earshot-table=`), link);
  await (await inFrame(link)).getByRole('button', { name: 'Join the table' }).click();
  await north.getByText('Both players are here.').waitFor();
});

test('a server that does not allow the site, or is no address, is named to the host', async (t) => {
  const { url } = await runHost(t);
  const body = `${SCRIPT}<earshot-chess server="${url}"></earshot-chess>`;
  const player = await host(t, body, { policy: OPEN_POLICY });
  await player.page.getByLabel('A friend online').check();
  await player.button('Start game').click();
  await player.listen(/server did not answer/);
  await player.board.evaluate((board) => board.setAttribute('server', 'ftp://x'));
  await until(async () => (await player.events('error')).length === 2, 'two errors');
  const [refused, bad] = await player.events('error');
  assert.ok(refused.message.includes(`--origin ${new URL(player.page.url()).origin}`));
  assert.match(bad.message, /server.*ftp:\/\/x/);
});

test('in a sandbox without forms, a game is started and a move typed', async (t) => {
  const sandbox = 'allow-scripts allow-same-origin';
  const body = `<iframe title="Chess" sandbox="${sandbox}" src="${FOLDER}frame.html" width="1000" height="650"></iframe>`;
  const { page } = await host(t, body);
  const frame = await (await page.$('iframe')).contentFrame();
  const player = new Player(Object.assign(frame, { keyboard: page.keyboard }));
  await frame.locator('[value=local]').check();
  await player.button('Start game').click();
  await player.listen(/New game/);
  assert.match(await player.type('e4'), /E2 to E4/);
});

test("with the host's scroll padding, a sticky header covers no focused square or dialog", async (t) => {
  const style = `html { scroll-padding-top: 150px } earshot-chess { margin-bottom: 900px }
    header { position: sticky; top: 0; z-index: 9; height: 150px; background: gray }`;
  const body = `<style>${style}</style>${SCRIPT}<header></header><earshot-chess opponent="local" autofocus></earshot-chess>`;
  const player = await host(t, body, { policy: OPEN_POLICY });
  await player.listen(/New game/);
  const top = () => player.page.evaluate(() => document.activeElement.getBoundingClientRect().top);
  for (const key of ['8', 'm']) {
    await player.page.evaluate(() => window.scrollTo(0, 120));
    await player.press(key);
    assert.ok((await top()) >= 150, key);
  }
});
