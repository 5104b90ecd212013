import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertThrowsCode } from '../support/checks.js';
import { said } from '../support/events.js';
import { ask, click, gameAfter, newGame, play } from '../support/play.js';

test('a capture is told in four styles', () => {
  const capture = (style) => {
    const game = gameAfter('e4 d5');
    game.setSpeech({ style, listener: 'white' });
    return said(game.send({ type: 'move', by: 'white', text: 'exd5' }));
  };
  assert.equal(capture('brief'), 'Pawn takes pawn D5.');
  assert.equal(capture('normal'), 'You move pawn from E4 to D5 and take a pawn.');
  assert.equal(capture('detailed'), 'Move 2. You move pawn from E4 to D5 and take a pawn.');
  assert.equal(capture('notation'), 'exd5');
});

test('the brief style names the start square only when two pieces could have moved', () => {
  const rookMove = (text) =>
    said(play(newGame({ fen: '4k3/8/8/8/8/8/4K3/R6R w', style: 'brief' }), text));
  assert.equal(rookMove('Ra2'), 'Rook A2.');
  assert.equal(rookMove('Rad1'), 'Rook from A1 to D1.');
});

test('the detailed style says where a selected piece can go', () => {
  assert.equal(
    said(click(newGame({ style: 'detailed' }), 'g1')),
    'Knight on G1 selected. It can go to F3 or H3.',
  );
});

test('B, D and E get names that sound nothing alike, in labels and in sentences', () => {
  const game = gameAfter('e4');
  const heard = (files) => {
    game.setSpeech({ files });
    const { labels } = game.view();
    return [labels.b3, labels.d3, labels.e4, ask(game, 'lastMove')];
  };
  assert.deepEqual(heard('anna'), [
    'Bella 3',
    'David 3',
    'Eva 4: white pawn',
    'North moves pawn from Eva 2 to Eva 4.',
  ]);
  assert.deepEqual(heard('nato').slice(0, 3), ['Bravo 3', 'Delta 3', 'Echo 4: white pawn']);
  assert.deepEqual(heard('letters').slice(0, 3), ['B3', 'D3', 'E4: white pawn']);
});

test('braille labels are short, and still show the selection', () => {
  const { labels } = click(newGame({ braille: true }), 'g1').view;
  assert.deepEqual([labels.g1, labels.e8, labels.e4], ['[g1 wn]', 'e8 bk', 'e4']);
});

test('a bad speech setting is refused, and the good ones beside it are not applied', () => {
  const game = newGame();
  assertThrowsCode(() => game.setSpeech({ files: 'nato', style: 'chatty' }), 'bad_option');
  assert.equal(game.view().labels.e4, 'E4');
});

test('an early time warning comes once, before the one at five seconds', () => {
  const game = newGame({ turnSeconds: 120, earlyWarningSeconds: 60, listener: 'white' });
  const tick = (now) => said(accepted(game, { type: 'tick', now }));
  assert.equal(game.view().nextTick, 60_000);
  assert.deepEqual([59_000, 60_000, 61_000, 115_000, 116_000].map(tick), [
    '',
    '1 minute left.',
    '',
    '5 seconds left.',
    '',
  ]);
  assert.equal(newGame({ turnSeconds: 30, earlyWarningSeconds: 60 }).view().nextTick, 25_000);
});
