import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { attributeOf, readAttributes } from '../../web/embed/attributes.js';
import { DEFAULT_SETTINGS, FIELDS, OPTIONS, PARAMETER_NAMES } from '../../web/options.js';
import { faultyAmount, gameOptions, readForm, readParameters } from '../../web/options.js';
import { readRequest } from '../../web/server/tables/requests.js';
import { engine } from '../support/engine.js';

const FEN = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
const CUSTOM = { clock: 'custom' };
const { messages } = JSON.parse(
  readFileSync(new URL('../../web/locales/en.json', import.meta.url), 'utf8'),
);

/**
 * For each row: a value other than its default, how an address spells it, what it needs beside it,
 * and what then shows in the view or the save.
 */
const SAMPLES = {
  opponent: { value: 'local', shows: ({ seats }) => !seats.white.bot && !seats.black.bot },
  level: { value: 7, shows: ({ seats }) => seats.black.level === 7 },
  rating: { value: 1350, shows: ({ seats }) => seats.black.rating === 1350 },
  color: { value: 'black', shows: ({ seats }) => seats.white.bot },
  name: { value: 'Ana', shows: ({ seats }) => seats.white.name === 'Ana' },
  friendName: {
    value: 'Boris',
    beside: { opponent: 'local' },
    shows: ({ seats }) => seats.black.name === 'Boris',
  },
  clock: { value: '10+5', spelled: '10 5', shows: ({ options }) => options.clock?.increment === 5 },
  minutes: { value: ' 1,5 ', beside: CUSTOM, shows: ({ clock }) => clock.white === 90_000 },
  blackMinutes: { value: '2', beside: CUSTOM, shows: ({ clock }) => clock.black === 120_000 },
  increment: { value: '7', beside: CUSTOM, shows: ({ options }) => options.clock.increment === 7 },
  delay: { value: '3', beside: CUSTOM, shows: ({ options }) => options.clock.delay === 3 },
  variant: { value: 'chess960', shows: ({ options }) => options.variant === 'chess960' },
  timer: { value: 45, shows: ({ options }) => options.turnSeconds === 45 },
  draws: { value: 'ignored', spelled: '0', shows: ({ options }) => !options.autoDraw },
  fen: { value: FEN, shows: ({ fen }) => fen === FEN },
  showCoordinates: { value: false, spelled: '0', shows: ({ options }) => !options.showCoordinates },
  aids: { value: false, spelled: '0', shows: ({ options }) => !options.aids },
  earlyWarning: {
    value: 20,
    beside: { timer: 60 },
    shows: ({ options }) => options.earlyWarningSeconds === 20,
  },
  startMoves: { value: ['e2e4'], shows: ({ moves }) => moves[0] === 'e2e4' },
  seed: { value: 12345, shows: ({ save }) => Number(save.seed) === 12345 },
};

function outcome(options) {
  const game = engine.newGame(options);
  const shown = { ...game.view(), save: JSON.parse(game.save()) };
  game.close();
  return shown;
}

/** What a browser submits for a form that shows these settings. */
function submit(settings) {
  const data = new FormData();
  for (const { name } of FIELDS) if (settings[name] !== false) data.set(name, settings[name]);
  return data;
}

const elementWith = (attributes) => ({ getAttribute: (name) => attributes[name] ?? null });
const create = (options) =>
  readRequest(JSON.stringify({ type: 'create', token: 'a'.repeat(32), options })).options;

// The language is the page's, and reaches a game with the player's other speech settings.
for (const row of OPTIONS.filter(({ name }) => name !== 'locale')) {
  test(`${row.name} reaches the game by each way that its row names`, () => {
    const { value, spelled = String(value), beside, shows } = SAMPLES[row.name];
    const usual = { ...DEFAULT_SETTINGS, level: 3, color: 'white', ...beside };
    const chosen = { ...usual, [row.name]: value };
    const takes = (from) => shows(outcome(gameOptions({ ...usual, [row.name]: from[row.name] })));
    assert.ok(!takes(usual), 'without it');
    assert.ok(takes(chosen), 'from the settings');

    if (row.control) {
      assert.ok(messages[`setup.${row.name}`], 'it has a label');
      assert.ok(takes(readForm(submit(chosen))), 'from the form');
    }
    const parameter = row.parameter?.name ?? row.name;
    if (row.parameter)
      assert.ok(takes(readParameters({ [parameter]: spelled }).settings), 'from the address');
    if (row.parameter || row.control === 'name') {
      const written = row.parameter?.isFlag ? { 0: 'false', 1: '' }[spelled] : spelled;
      const read = readAttributes(elementWith({ [attributeOf(parameter)]: written }));
      const settings = { ...readParameters(read.parameters).settings, ...read.players };
      assert.ok(takes(settings), 'from the attribute');
    }
    if (row.engine && !row.isLocal)
      assert.ok(shows(outcome(create(gameOptions(chosen)))), 'through the server');
  });
}

test('a guest chooses neither the seats, nor the seed, nor moves already played', () => {
  const asked = gameOptions({ ...DEFAULT_SETTINGS, seed: 1, startMoves: ['e2e4'] });
  const allowed = create(asked);
  for (const name of ['players', 'color', 'seed', 'startMoves'])
    assert.deepEqual([name in asked, name in allowed], [true, false], name);
});

test('a faulty parameter keeps its default, and has a sentence that says what it may be', () => {
  // The engine judges a position.
  for (const name of PARAMETER_NAMES.filter((one) => one !== 'fen')) {
    for (const text of ['', '-1', name === 'clock' ? '1.5+' : '1.5', 'constructor', 'online'])
      assert.deepEqual(readParameters({ [name]: text }), {
        settings: DEFAULT_SETTINGS,
        faulty: [name],
      });
    assert.ok(messages[`parameter.${name}`], name);
  }
});

test('a rating in an address is from 400 to 2800, and wins over a level', () => {
  const read = (rating) => readParameters({ rating, level: '7' });
  for (const rating of ['399', '2801', '7', '1e3'])
    assert.deepEqual(read(rating).faulty, ['rating']);
  for (const rating of [400, 2800])
    assert.deepEqual(gameOptions(read(`${rating}`).settings).players[1], { bot: true, rating });
});

test('a clock in an address may have odds and a delay, but no turn timer beside it', () => {
  const { settings } = readParameters({ clock: ' 5/0.5 + 2 D3 ' });
  assert.deepEqual([settings.clock, settings.blackMinutes], ['custom', '0.5']);
  assert.deepEqual(gameOptions(settings).clock, {
    seconds: 300,
    blackSeconds: 30,
    increment: 2,
    delay: 3,
  });
  assert.deepEqual(readParameters({ clock: '5+0', timer: '30' }).faulty, ['clock']);
});

test('a custom clock names its first bad field, and only while it is chosen', () => {
  const faultOf = (typed) => faultyAmount({ ...DEFAULT_SETTINGS, ...CUSTOM, ...typed })?.name;
  assert.equal(faultOf({ increment: '', delay: ' 3 ' }), undefined);
  for (const minutes of ['', '0', 'ten', '1441']) assert.equal(faultOf({ minutes }), 'minutes');
  assert.equal(faultOf({ blackMinutes: '-1' }), 'blackMinutes');
  assert.equal(faultOf({ delay: '1.5' }), 'delay');
  assert.equal(faultOf({ clock: 'none', minutes: '' }), undefined);
});
