import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../dist/engine.js';
import { readCommand } from '../../web/input/commands.js';
import english from '../../web/locales/en.json' with { type: 'json' };
import { stopTime, useBrowser } from './support/browser.js';
import { timesSaid } from './support/hearing.js';
import { AS_WHITE, LOCAL, PROMOTION, SKIRMISH } from './support/positions.js';

const visit = useBrowser();

async function inField(t, parameters) {
  const player = await visit(t, parameters, { prepare: stopTime });
  await player.press('m');
  return player;
}

const isInField = ({ field }) => field.evaluate((input) => input === document.activeElement);
const commandIn = (typed) => readCommand(english.commands, typed)?.action.id;

test('each phrase has one meaning, in any case and spacing and with a final mark', () => {
  for (const [id, phrases] of Object.entries(english.commands)) {
    for (const phrase of phrases) {
      const dictated = `  ${phrase.toUpperCase().replaceAll(' ', '  ').replace("'", '’')}. `;
      for (const typed of [phrase, dictated, `${phrase}?`]) assert.equal(commandIn(typed), id);
    }
  }
});

test('no command is a move, and no move is taken for a command', async (t) => {
  const game = (await loadEngine()).newGame();
  t.after(() => game.close());
  for (const text of Object.values(english.commands).flat()) {
    // These finish a promotion whichever way they are read.
    if (text.startsWith('promote')) continue;
    const { error } = game.send({ type: 'move', by: 'white', text });
    assert.equal(error?.code, 'unreadable_move', text);
  }
  const moves = ['e4', 'b', 'n', 'queen', 'knight f3', 'g 4', 'O-O', 'castle short', 'take e5'];
  for (const typed of [...moves, 'felix 3', 'golf 4', 'rook to d1', 'e8 queen', 'exd6 e.p.']) {
    assert.equal(commandIn(typed), undefined, typed);
  }
});

test('a whole game is dictated into the move field, with questions on the way', async (t) => {
  const player = await inField(t, LOCAL);
  for (const [words, says] of [
    ['Pawn to Eva four.', /E2 to E4/],
    ['d5', /D7 to D5/],
    ['Attackers E4?', /pawn on D5/],
    ['pawn takes d5', /takes/],
    ['Draw.', /offers a draw/],
    ['No.', /declined/],
    ['c6', /C7 to C6/],
    ['Scratch board', /^Scratch board/],
    ['d6', /^Scratch:/],
    ['scratch', /^Back to the real game/],
    ['dxc6', /takes/],
    ['Knight to Felix six', /G8 to F6/],
    ['moves felix 6', /D5.*E4/],
    ['undo', /asks to undo/],
    ['Yes!', /undone/],
    ['a6', /A7 to A6/],
    ['cxb7', /takes/],
    ['a5', /A6 to A5/],
    ['rank 7', /B7/],
    ['bxc8', /Promotion on C8/],
    ['Queen.', /promoted to a queen/],
    ['Last', /C8/],
    ['a4', /A5 to A4/],
    ['go f1', /^F1: white bishop$/],
    ['select', /Bishop on F1 selected/],
    ['select b5', /B5.*Check/],
    ['nd7', /B8 to D7/],
    ['Bishop takes D7.', /Checkmate/],
  ]) {
    assert.match(await player.dictate(words), says, words);
    assert.equal(await player.field.inputValue(), '', words);
    assert.ok(await isInField(player), words);
  }
  await player.dictate('New game.');
  assert.ok(await player.button('Start game').isVisible());
});

test('a refusal is heard once and shown, and its text stays selected', async (t) => {
  const player = await inField(t, { ...LOCAL, fen: SKIRMISH });
  for (const [typed, reason] of [
    ['knight d5', /Illegal move/],
    ['attackers z9', /Name one square, as in: attackers e4/],
    ['rank nine', /Name a rank/],
    [`moves ${'e'.repeat(200)}`, /Name one square, as in: moves/],
    ['nonsense', /That is not a move\./],
    ['yes', /no draw offer/],
  ]) {
    assert.match(await player.dictate(typed), reason);
    assert.equal(await player.field.inputValue(), typed);
    assert.match(await player.page.locator('.messages li:last-child:visible').innerText(), reason);
    assert.ok(await player.page.locator('.move-box.refused').isVisible());
    assert.equal(await timesSaid(player, reason), 1);
  }
  assert.match(await player.dictate('nf3'), /D4 to F3/, 'new words replace the refused ones');
  assert.ok(await player.page.locator('.move-box.refused').isHidden());
});

test('a typed resignation needs a yes, and needs it next', async (t) => {
  const player = await inField(t, AS_WHITE);
  assert.equal(await player.dictate('resign'), 'Resign the game? Type yes or no.');
  assert.equal(await player.dictate('no'), 'Not resigned. The game goes on.');
  await player.dictate('resign');
  assert.match(await player.dictate('turn'), /^Not resigned.*Your turn/);
  assert.match(await player.dictate('yes'), /no draw offer/);
  await player.dictate('resign');
  await player.press('Escape', 'm');
  assert.match(await player.dictate('yes'), /no draw offer/);
  await player.dictate('resign');
  assert.match(await player.dictate('Yes.'), /You resign/);
});

test('the field keeps the focus, and Escape or an empty Enter goes back to the board', async (t) => {
  const player = await inField(t, { ...LOCAL, fen: PROMOTION });
  assert.match(await player.dictate('a8'), /Promotion on A8/);
  assert.match(await player.dictate('rook'), /promoted to a rook/);
  assert.ok(await isInField(player));

  await player.press('Escape');
  assert.equal(await player.focused(), 'E2');
  await player.square('h5').click();
  await player.press('m');
  assert.ok(await isInField(player));
  assert.equal(await player.field.inputValue(), '');
  await player.press('Enter');
  assert.equal(await player.focused(), '[H5: black king]');
});

test('a bishop and a b-pawn are told apart, and needless detail is accepted', async (t) => {
  const player = await inField(t, LOCAL);
  const twoCaptures = '4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1';
  const pinnedTwin = '4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1';
  for (const [fen, typed, says] of [
    [twoCaptures, 'Bxc3', /bishop from D2/],
    [twoCaptures, 'bxc3', /pawn from B2/],
    [pinnedTwin, 'Ne2', /G1 to E2/],
    [pinnedTwin, 'Nge2', /G1 to E2/],
  ]) {
    await player.page.keyboard.insertText('import');
    await player.press('Enter');
    await player.dictate(fen);
    assert.match(await player.dictate(typed), says);
  }
});

test('a piece is found by its letter, the bishop too', async (t) => {
  const player = await inField(t, LOCAL);
  assert.match(await player.dictate('find n'), /white knight/);
  assert.match(await player.dictate('find b'), /white bishop/);
  assert.match(await player.dictate('Find their B.'), /black bishop/);
  assert.match(await player.dictate('file b'), /File B/);
});
