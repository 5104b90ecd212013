// The element's styles and the host's, each kept to their own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMIT_KILOBYTES, gzippedSize } from '../bench/support/page-size.js';
import { assertFits } from '../support/size-limit.js';
import { SCRIPT, useHosts } from './support/embedding.js';
import { until } from './support/player.js';

const { host } = useHosts();
const BOARD = `${SCRIPT}<earshot-chess opponent="local" color="white" autofocus></earshot-chess>`;
const STYLES = '<link rel="stylesheet" href="/host.css">';

async function styled(t, styles, body = BOARD) {
  const player = await host(t, body + STYLES, { files: { '/host.css': styles } });
  await player.listen();
  return player;
}

test("a host's rules change no pixel of the board or its dialogs", async (t) => {
  const page = 'body { margin: 0 } earshot-chess { margin: 0; border: 0; padding: 6px }';
  const meddling = `
    html { font-size: 62.5% }
    body { text-align: center; letter-spacing: 3px; text-transform: uppercase; font: italic 9px serif }
    * { box-sizing: content-box; line-height: 3; color: red }
    div, span, p, li, label, table, td, th, h2, h3, svg, dialog, form, fieldset, legend
      { margin: 9px; padding: 7px; border: 2px dotted red; background: pink; float: left }
    button, button:focus, input[type=checkbox], select { width: 100%; height: 80px; opacity: 0.5 }
    h2::before { content: '!' }
    .card, .table, .board, .hint, .row { display: inline; min-width: 900px }`;
  const pictures = [];
  for (const styles of [page, meddling + page]) {
    const player = await styled(t, styles);
    for (const key of ['Escape', 'o', '?']) {
      await player.press(key);
      await player.dialogsSettled();
      pictures.push(await player.board.screenshot());
      if (key !== 'Escape') await player.press('Escape');
    }
  }
  for (const index of [0, 1, 2]) assert.ok(pictures[index].equals(pictures[index + 3]), `${index}`);
});

test("a host's rules for drawings change no pixel of the pieces or the graph", async (t) => {
  const meddling = `
    svg path { fill: currentColor }
    svg, svg *, g, path, circle, rect, line, polygon, stop
      { fill: red; stroke: lime; stroke-width: 9px; opacity: 0.5; stop-color: blue; scale: 0.5;
        width: 1em; height: 1em; r: 20px; vector-effect: non-scaling-stroke }
    .white, .black, .cursor, .engraving { display: none }
    * { stroke-dasharray: 2; fill-opacity: 0.4; stroke-opacity: 0.4; fill-rule: evenodd;
        stroke: red; stroke-width: 5; stroke-linecap: square; shape-rendering: crispEdges }
    @layer base { path, circle { fill: red; stroke: none; visibility: hidden } }`;
  const pictures = [];
  for (const styles of ['p {}', meddling]) {
    const player = await styled(t, styles);
    await player.enter('i', '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0');
    await player.dialog.waitFor({ state: 'hidden' });
    await player.press('Shift+A');
    const graph = player.page.locator('.graph');
    await graph.locator('circle').waitFor();
    const board = player.page.locator('.board');
    // Shapes that the reset took from both pages would leave them alike too.
    const widths = await player.page.$$eval('.board .piece > path, .graph > *', (shapes) =>
      shapes.map((shape) => shape.getBBox().width),
    );
    assert.ok(widths.length > 100 && widths.every((width) => width > 0));
    const still = { animations: 'disabled' };
    pictures.push([await board.screenshot(still), await graph.screenshot(still)]);
  }
  assert.ok(pictures[0][0].equals(pictures[1][0]), 'the pieces');
  assert.ok(pictures[0][1].equals(pictures[1][1]), 'the graph');
});

test("its rules change nothing of the host's", async (t) => {
  const own = '<div class="card table"><h2>Room</h2><button class="primary">Go</button></div>';
  const player = await host(t, SCRIPT + own);
  const looks = () =>
    player.page.$$eval('html, body, body > div, body > div *', (elements) =>
      elements.map((each) => {
        const style = getComputedStyle(each);
        const names = [...style].filter((name) => !/height|block-size|origin/.test(name));
        return names.map((name) => `${name}: ${style.getPropertyValue(name)}`);
      }),
    );
  const before = await looks();
  await player.page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), BOARD);
  await player.listen();
  assert.deepEqual(await looks(), before);
});

test('an ancestor themes it, and it lays out by its own width', async (t) => {
  const styles = `main { width: 320px; --earshot-dark-square: rgb(1, 2, 3) }
    earshot-chess { --earshot-light-square: rgb(4, 5, 6) }`;
  const player = await styled(t, styles, `<main>${BOARD}</main>`);
  const ground = (name) =>
    player.square(name).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  assert.deepEqual([await ground('a1'), await ground('a2')], ['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
  for (const size of ['normal', 'large']) {
    await player.choose({ 'Piece size': size });
    assert.equal(await player.board.evaluate((board) => board.scrollWidth), 320);
    assert.ok((await player.page.locator('.board').boundingBox()).width > 300);
  }
});

test('nothing shows before its styles, and its first load is within the limit', async (t) => {
  const bodies = [];
  let release;
  const prepare = async (page) => {
    page.on('response', (response) => response.ok() && bodies.push(response.body()));
    await page.route('**/embed.css', (route) => (release = () => route.continue()));
    // The load event would wait for the style sheet.
    const goto = page.goto.bind(page);
    page.goto = (address) => goto(address, { waitUntil: 'domcontentloaded' });
  };
  const player = await host(t, BOARD.replace('local" color="white', 'bot" color="black'), {
    prepare,
  });
  await until(() => release, 'the request');
  assert.equal(await player.board.innerHTML(), '');
  await release();
  await until(async () => (await player.events('move')).length, "the bot's move");
  const size = (await Promise.all(bodies)).reduce((sum, body) => sum + gzippedSize(body), 0);
  assert.ok(size > 80, `only ${size} KB was counted`);
  await assertFits(t, size, LIMIT_KILOBYTES.bot);
});
