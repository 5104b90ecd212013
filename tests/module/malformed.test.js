import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { engine } from '../support/engine.js';
import { accepted, assertThrowsCode, refused } from '../support/checks.js';
import { said } from '../support/events.js';
import { gameAfter, newGame, play, typed } from '../support/play.js';
import { START } from '../support/positions.js';

const shown = (value) => inspect(value, { breakLength: Infinity, maxStringLength: 20, compact: 9 });

test('a command that is no object is refused', () => {
  const game = newGame();
  for (const command of [
    undefined,
    null,
    7,
    true,
    'resign',
    [],
    [{ type: 'resign', by: 'white' }],
    () => {},
    Symbol('move'),
    1n,
  ]) {
    refused(game, command, 'bad_command');
  }
});

test('a command that cannot be written as JSON is refused', () => {
  const circular = { type: 'move', by: 'white' };
  circular.text = circular;
  const throwing = {
    get type() {
      throw new Error('unreadable');
    },
  };
  let deep = [];
  for (let depth = 0; depth < 3000; depth++) deep = [deep];
  const game = newGame();
  for (const command of [circular, throwing, { type: 'tick', now: 1n }, { type: deep }]) {
    refused(game, command, 'bad_command');
  }
  assert.deepEqual(play(game, 'e4').view.moves, ['e2e4']);
});

// Each row: a good command, one of its fields, and bad values for that field.
const BAD_FIELDS = [
  [{ type: 'resign' }, 'type', [undefined, null, 3, '', 'Resign', 'resign\0', 'constructor']],
  [{ type: 'resign' }, 'by', [undefined, null, 0, 'WHITE', 'both', 'white\0x', ['white']]],
  [{ type: 'ask', what: 'board' }, 'by', ['red', 1]],
  [{ type: 'ask' }, 'what', [undefined, 'weather', 4]],
  [{ type: 'square' }, 'square', [undefined, 12, '', 'e', 'e9', 'i1', 'e22', 'e2\0', {}]],
  [{ type: 'move' }, 'text', [undefined, null, 44, ['e4'], 'e4'.padEnd(101)]],
  [{ type: 'promote' }, 'piece', [undefined, 'q', 'dragon', 4]],
  [{ type: 'answer' }, 'accept', [undefined, null, 'yes', 1]],
  [{ type: 'requestUndo' }, 'plies', [0, -1, 1.5, '1', 1e300, NaN]],
  [{ type: 'importFen' }, 'fen', [undefined, 8, START.padEnd(4097)]],
  [{ type: 'tick', by: undefined }, 'now', [undefined, '5', NaN, Infinity, {}]],
  [{ type: 'move', text: 'd4' }, 'now', ['5', NaN, -Infinity]],
];

for (const [command, field, values] of BAD_FIELDS) {
  for (const value of values) {
    test(`${command.type} is refused, naming the field, when ${field} is ${shown(value)}`, () => {
      const game = gameAfter('e4 e5', { turnSeconds: 30 });
      const error = refused(game, { by: 'white', ...command, [field]: value }, 'bad_command');
      assert.equal(error.data.field, field);
    });
  }
}

test('a typed move is not cut short at a NUL or half a surrogate pair', () => {
  const game = newGame();
  for (const text of ['e4\0', 'e4\0e5', 'e4\ud83d', '\udc00e4']) {
    const { ok, error, view } = game.send(typed(game, text));
    assert.equal(ok, false, shown(text));
    assert.match(error.code, /^(bad_command|unreadable_move)$/);
    assert.equal(view.fen, START);
  }
});

test('texts right at their limits are accepted', () => {
  const game = newGame();
  accepted(game, { type: 'importFen', by: 'white', fen: START.padEnd(4096) });
  assert.deepEqual(accepted(game, typed(game, 'e4'.padEnd(100))).view.moves, ['e2e4']);
});

test('a call of over a megabyte is refused as too long', () => {
  const game = newGame();
  refused(game, typed(game, 'e'.repeat(2 ** 21)), 'too_long');
  assertThrowsCode(() => newGame({ fen: '8'.repeat(2 ** 21) }), 'too_long');
});

test('fields that a host adds for itself are ignored', () => {
  const game = newGame({ table: 12 });
  assert.deepEqual(accepted(game, { ...typed(game, 'e4'), id: { a: 1 } }).view.moves, ['e2e4']);
});

const BAD_OPTIONS = {
  white: [7, {}, 'x'.repeat(101), 'No\0rth'],
  black: [false, '象'.repeat(101)],
  players: ['Ada', [], [{}], [{}, {}, {}], [{}, 'Bo']],
  color: ['red', 0],
  seed: [1.5, '1', NaN, 1e300],
  fen: [8, [START]],
  listener: ['nobody', true],
  locale: [5],
  turnSeconds: [-1, 86_401, '30', NaN, Infinity],
  now: ['0', NaN],
  autoDraw: [0, 'false'],
  drawClaims: [1],
  showCoordinates: ['no'],
  aids: [[]],
};

for (const [option, values] of Object.entries(BAD_OPTIONS)) {
  for (const value of values) {
    test(`a new game is refused when ${option} is ${shown(value)}`, () => {
      assertThrowsCode(() => engine.newGame({ [option]: value }), 'bad_option');
    });
  }
}

test('a new game is refused when a player is ill described', () => {
  for (const player of [
    { name: 1 },
    { bot: 'yes' },
    { bot: true, level: 0 },
    { bot: true, level: 11 },
  ]) {
    assertThrowsCode(() => engine.newGame({ players: [{}, player] }), 'bad_option');
  }
});

test('a new game is refused when its options are no plain object', () => {
  const circular = {};
  circular.players = [circular, circular];
  for (const options of [7, 'white', [], circular, { seed: 1n }]) {
    assertThrowsCode(() => engine.newGame(options), 'bad_option');
  }
});

const NAMES = [
  '{piece}',
  '{',
  '}{{',
  '<b>Ann</b> &amp;',
  '%s%n',
  'O\'Neil "Ace" \\',
  'Милица',
  'ليلى',
  '象'.repeat(100),
  '🐴'.repeat(100),
];

for (const white of NAMES) {
  test(`the name ${shown(white)} is kept and spoken as it is`, () => {
    const game = newGame({ white });
    const reply = game.send(typed(game, 'e4'));
    assert.equal(reply.view.seats.white.name, white);
    assert.equal(said(reply), `${white} moves pawn from E2 to E4.`);
  });
}
