import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stopTime, useBrowser } from './support/browser.js';
import { LOCAL, PROMOTION, SKIRMISH } from './support/positions.js';

const visit = useBrowser();
const open = (t, fen = '', more = {}) =>
  visit(t, { ...LOCAL, fen, ...more }, { prepare: stopTime });

test('one key answers about the focused square, and changes nothing', async (t) => {
  const player = await open(t, SKIRMISH);
  const labels = await player.labels();
  await player.walkTo('d4');
  for (const [key, ...parts] of [
    ['a', /pawn on E5/, /rook on D1/],
    ['v', /B3.*B5.*C2.*C6/],
    ['e', /Rank 4.*knight/],
    ['f', /rook.*knight/],
    ['d', /E5/],
    ['x', /E5/, /D1/],
    ['w', /knight on D4/],
  ]) {
    const answer = await player.ask(key);
    for (const part of parts) assert.match(answer, part, key);
  }
  assert.deepEqual(await player.labels(), labels);
  assert.equal(await player.focused(), 'D4: white knight');
});

test('piece lists run from the king down, and follow the side to move', async (t) => {
  const player = await open(t, SKIRMISH);
  assert.match(await player.ask('p'), /king.*E1.*rook.*D1.*knight.*D4.*pawns.*A2.*H2/i);
  assert.match(await player.ask('Shift+P'), /king.*E8.*bishop.*B7.*pawn.*E5/i);
  await player.type('a3');
  assert.match(await player.ask('p'), /king.*E8/i);
});

test('a digit goes to a rank and with Shift to a file, from either side', async (t) => {
  const player = await open(t, SKIRMISH);
  await player.press('Shift+Digit4', 'Digit4');
  assert.equal(await player.focused(), 'D4: white knight');
  assert.equal(await player.ask('Digit4'), 'D4: white knight', 'staying put is not silent');
  await player.press('Shift+F', 'Shift+Digit2', 'Digit7');
  assert.equal(await player.focused(), 'B7: black bishop');
});

test('digits go by their place on AZERTY and Russian layouts, and help is still in reach', async (t) => {
  const player = await open(t, SKIRMISH);
  await player.pressRaw({ key: "'", code: 'Digit4' });
  await player.pressRaw({ key: '4', code: 'Digit4', shiftKey: true });
  assert.equal(await player.focused(), 'D4: white knight');
  await player.pressRaw({ key: '?', code: 'Digit7', shiftKey: true });
  assert.equal(await player.focused(), 'G4');
  await player.pressRaw({ key: ',', code: 'Slash', shiftKey: true });
  await player.page.getByRole('dialog', { name: 'Help' }).waitFor();
});

test('J and a letter go round the pieces of a kind, mine or with Shift theirs', async (t) => {
  const player = await open(t, SKIRMISH);
  const reached = [];
  for (const letter of ['k', 'n', 'Shift+B', 'p', 'p', 'p']) {
    await player.press('j', letter);
    reached.push((await player.focused()).slice(0, 2));
  }
  assert.deepEqual(reached.slice(0, 3), ['E1', 'D4', 'B7']);
  assert.deepEqual(reached.slice(3, 5).sort(), ['A2', 'H2']);
  assert.equal(reached[5], reached[3]);
  await player.listen();
  await player.ask('j');
  assert.match(await player.ask('q'), /no .*queen/i);
});

test('the key after J never promotes, answers or does anything else', async (t) => {
  const player = await open(t, PROMOTION);
  await player.type('a8');
  await player.ask('Shift+D');
  for (const key of ['q', 'r', 'k', 'n', 'Shift+B']) await player.press('j', key);
  await player.listen();
  for (const key of ['y', 'Enter', 'Escape', 'ArrowUp', 'u']) {
    assert.equal(await player.ask('j'), 'Which piece?');
    assert.equal(await player.ask(key), 'Jump cancelled.');
    assert.equal(await player.focused(), 'E1: white king');
  }
  assert.ok(await player.page.locator('.prompt.request').isVisible());
  assert.match(await player.ask('q'), /promoted to a queen/);
});

test('a jump does not lie in wait after the focus has left the board', async (t) => {
  const player = await open(t, SKIRMISH);
  await player.ask('j');
  await player.button('Commands').focus();
  await player.square('e2').focus();
  assert.match(await player.ask('b'), /^Rank 8/);
});

test("Shift+V goes round a piece's squares, and Enter plays the move", async (t) => {
  const player = await open(t);
  await player.walkTo('g1');
  const stops = [];
  for (let count = 0; count < 4; count += 1) {
    await player.press('Shift+V');
    stops.push(await player.focused());
  }
  assert.deepEqual(stops, ['F3', 'H3', 'G1: white knight', 'F3']);
  assert.match(await player.ask('Enter'), /^White moves knight from G1 to F3\.$/);
});

test('Shift+V follows the selected piece from anywhere, into a promotion', async (t) => {
  const player = await open(t, PROMOTION);
  await player.walkTo('a7');
  await player.ask('Enter');
  await player.press('ArrowRight', 'Shift+V');
  assert.match(await player.ask('Enter'), /Promotion on A8/);
});

test("Shift+V moves nothing after a step aside, or for the other side's piece", async (t) => {
  const player = await open(t);
  await player.press('Shift+V', 'ArrowLeft', 'ArrowRight');
  assert.match(await player.ask('Enter'), /E3 is empty/);
  await player.walkTo('b8');
  await player.press('Shift+V');
  assert.match(await player.ask('Enter'), /A6 is empty/);
  await player.walkTo('a1');
  assert.match(await player.ask('Shift+V'), /rook.*(no|cannot)/i);
  assert.deepEqual(await player.notation(), []);
});

test('a game without aids has no danger list and no explanations', async (t) => {
  const fen = '4k3/8/4p3/8/3N4/8/8/4K3 b - - 0 1';
  assert.match(await (await open(t, fen)).type('e5'), /attacks.*knight/);
  const linked = await open(t, fen, { aids: 0 });
  assert.doesNotMatch(await linked.type('e5'), /attacks/);

  const player = await visit(t, {}, { prepare: stopTime });
  assert.ok(await player.page.getByLabel('Allow aids').isHidden());
  await player.page.getByText('More options').click();
  await player.page.getByLabel('Allow aids').uncheck();
  await player.button('Start game').click();
  await player.listen();
  assert.match(await player.ask('w'), /off/);
  await player.ask('z');
  assert.match(await player.ask('w'), /off/, 'nor on its scratch board');
});

test('a square is its name and piece alone, and numbers and times are words', async (t) => {
  const player = await open(t, undefined, { timer: 90 });
  assert.equal(await player.square('e2').ariaSnapshot(), `- 'gridcell "E2: white pawn"'`);
  await player.type('e4');
  for (const key of ['s', 'Shift+T', 'Shift+L']) {
    assert.doesNotMatch(await player.ask(key), /\d:\d|\d\.\.\.|\d\.\S/, key);
  }
  assert.match(await player.ask('Shift+T'), /1 minute \d+ seconds/);
});
