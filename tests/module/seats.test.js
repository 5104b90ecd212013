import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { assertHas, refused } from '../support/checks.js';
import { eventOf, said } from '../support/events.js';
import { gameAfter, newBotGame, newGame, play } from '../support/play.js';
import { START } from '../support/positions.js';

const players = [{ name: 'Ada' }, { name: 'Bo' }];
const nameOfWhite = (options) => engine.newGame({ players, ...options }).view().seats.white.name;
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

test('a game with no options is the usual start with the default rules', () => {
  assertHas(engine.newGame().view(), {
    fen: START,
    startFen: START,
    turn: 'white',
    seats: { white: { name: 'White', bot: false }, black: { name: 'Black', bot: false } },
    options: {
      turnSeconds: 0,
      autoDraw: true,
      earlyWarningSeconds: 0,
      drawClaims: false,
      showCoordinates: true,
      aids: true,
    },
    moves: [],
    selected: null,
    targets: [],
    lastMove: null,
    promotion: null,
    check: null,
    request: null,
    deadline: null,
    nextTick: null,
    end: null,
    winner: null,
  });
});

test('White moves first, and then the players alternate', () => {
  const game = newGame();
  refused(game, { type: 'move', by: 'black', text: 'e5' }, 'not_your_turn');
  assert.equal(play(game, 'e4').view.turn, 'black');
  refused(game, { type: 'move', by: 'white', text: 'd4' }, 'not_your_turn');
  assert.equal(play(game, 'e5').view.turn, 'white');
});

test('seats that are already decided are never swapped', () => {
  for (const seed of SEEDS) assert.equal(newGame({ seed }).view().seats.white.name, 'North');
});

test('colours are shared out about evenly over consecutive seeds', () => {
  const times = SEEDS.filter((seed) => nameOfWhite({ seed }) === 'Ada').length;
  assert.ok(times > 70 && times < 130, `Ada had White in ${times} of 200 games`);
});

test('the same seed gives the same colours', () => {
  for (const seed of SEEDS)
    assert.equal(nameOfWhite({ seed }), nameOfWhite({ seed, color: 'random' }));
});

test('with no seed, colours differ from game to game', () => {
  assert.equal(new Set(SEEDS.map(() => nameOfWhite())).size, 2);
});

test('the first player may choose a colour', () => {
  for (const seed of SEEDS.slice(0, 20)) {
    assert.equal(nameOfWhite({ seed, color: 'white' }), 'Ada');
    assert.equal(nameOfWhite({ seed, color: 'black' }), 'Bo');
  }
});

test('a bot keeps its name and level in whichever seat it gets', () => {
  const bot = { name: 'Robin', bot: true, level: 3 };
  const game = engine.newGame({ players: [{ name: 'Ada' }, bot], color: 'black' });
  assert.deepEqual(game.view().seats, { white: bot, black: { name: 'Ada', bot: false } });
});

test("a bot keeps its rating beside its level, and a person's is passed over", () => {
  const given = [
    { name: 'Ada', rating: 'unrated' },
    { name: 'Robin', bot: true, level: 9, rating: 1400 },
  ];
  const game = engine.newGame({ players: given, color: 'white' });
  const seats = {
    white: { name: 'Ada', bot: false },
    black: { name: 'Robin', bot: true, level: 9, rating: 1400 },
  };
  assert.deepEqual(game.view().seats, seats);
  assert.deepEqual(engine.loadGame(game.save()).view().seats, seats);
});

test("a host's own `rating` that the bot cannot play is passed over, as it always was", () => {
  for (const rating of [0, 399, 2801, 1512.5, '1200']) {
    const game = engine.newGame({
      players: [{ name: 'Robin', bot: true, level: 2, rating }, {}],
      color: 'white',
    });
    assert.deepEqual(game.view().seats.white, { name: 'Robin', bot: true, level: 2 });
  }
});

test('beside a rating, a save has the nearest level, for a release that knows no rating', () => {
  const levelOf = (rating) => {
    const game = engine.newGame({ players: [{ bot: true, rating }, {}], color: 'white' });
    return JSON.parse(game.save()).white.level;
  };
  assert.deepEqual([400, 500, 510, 1400, 2400, 2800].map(levelOf), [1, 1, 2, 5, 8, 8]);
});

test('a new game says who has which colour and whose turn it is', () => {
  const start = eventOf({ events: newGame().startEvents }, 'start');
  assert.match(start.text, /North\b[^.]*white.*South\b[^.]*black.*North/is);
  assert.equal(start.data.turn, 'white');
});

test('against the bot, the texts are for the ear of the person', () => {
  const game = newBotGame({ color: 'black' });
  assert.match(said({ events: game.startEvents }), /You\b[^.]*black/i);
  assert.match(said(play(game, 'e4')), /^Robin /);
  assert.match(said(play(game, 'e5')), /^You /);
});

test('changing a view does not change the game', () => {
  const game = gameAfter('e4');
  const before = structuredClone(game.view());
  const view = game.view();
  // A frozen view would protect the game just as well, and Reflect allows for either.
  Reflect.set(view.moves, 0, 'd2d4');
  Reflect.set(view.options, 'autoDraw', false);
  Reflect.set(view.labels, 'e4', 'nothing');
  assert.deepEqual(game.view(), before);
});
