import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bot, playOut } from '../support/bots.js';
import { assertThrowsCode } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { gameAfter, newGame, play } from '../support/play.js';
import { CHECKMATED } from '../support/positions.js';
import { seededRandom } from '../support/random.js';
import { BANDS, ratedGames, sampleChoices } from '../support/rated-games.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const share = (items, holds) => items.filter(holds).length / items.length;
const chanceOf = (move, request) =>
  engine.likelyMoves(request).find((likely) => likely.move === move).probability;
const ITALIAN = gameAfter('e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6').view().moves;

test('every legal move has a chance, likeliest first, and they add up to 1', () => {
  const random = seededRandom(1);
  const starts = [
    {},
    { variant: 'chess960', seed: 1 },
    { fen: 'rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w' },
  ];
  for (const options of starts) {
    const game = newGame(options);
    for (let view = game.view(); !view.end && view.moves.length < 60;) {
      const { startFen: fen, moves, legal } = view;
      const rating = 400 + random.below(2401);
      const likely = engine.likelyMoves({ fen, moves, rating, variant: options.variant });
      const chances = likely.map(({ probability }) => probability);
      assert.deepEqual(likely.map(({ move }) => move).toSorted(), legal.toSorted());
      assert.ok(chances.every((chance, at) => chance > 0 && chance <= (chances[at - 1] ?? 1)));
      assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-9);
      ({ view } = play(game, random.pick(legal)));
    }
  }
  assert.deepEqual(engine.likelyMoves({ fen: CHECKMATED, rating: 1500 }), []);
});

test('likely moves need a rating and a position', () => {
  for (const request of [undefined, {}, { rating: 100 }, { rating: 1500, moves: ['e2e5'] }])
    assertThrowsCode(() => engine.likelyMoves(request), 'bad_option');
  assertThrowsCode(() => engine.likelyMoves({ fen: '8', rating: 1500 }), 'bad_fen');
});

test('the seeds play each move about as often as it is likely', () => {
  for (const rating of [400, 1200]) {
    const request = { moves: ITALIAN, rating };
    const played = seeds(600).map((seed) => engine.search({ ...request, seed }).move);
    for (const { move, probability } of engine.likelyMoves(request)) {
      const seen = share(played, (one) => one === move);
      assert.ok(Math.abs(seen - probability) < 0.07, `${move}: ${seen}, not ${probability}`);
    }
  }
});

test('a rating wins over a level, and no earlier search leaks into it', () => {
  const request = { moves: ITALIAN, rating: 2100, seed: 5, ms: 60_000 };
  const first = engine.search(request);
  engine.search({ moves: ITALIAN, ms: 20 });
  assert.deepEqual(engine.search({ ...request, level: 1 }), first);
  assert.deepEqual(engine.search(request), first);
  assert.deepEqual(engine.search({ moves: ITALIAN, level: 7, seed: 5 }), first);
});

test('a stronger player is likelier to see a threat of mate', () => {
  const { moves } = gameAfter('e4 e5 Bc4 Nc6 Qh5').view();
  const falls = [400, 1200, 2000].map((rating) => chanceOf('g8f6', { moves, rating }));
  assert.ok(falls[0] > 0.05 && falls[0] > falls[1] && falls[2] < 0.001, falls.join(' '));
});

test('weak levels open and castle as people do, and do not shuffle', () => {
  for (const level of [1, 2, 3, 4]) {
    const games = seeds(50).map((seed) => {
      const player = bot({ level, seed });
      return playOut({ white: player, black: player }, { plies: 40 }).moves;
    });
    const opens = share(games, ([first]) => first === 'e2e4' || first === 'd2d4');
    const castles = share(games, (moves) => moves.some((move) => /^e1[cg]1/.test(move)));
    const returns = games.flatMap((moves) =>
      moves.map((move, ply) => moves[ply - 2] === move.slice(2, 4) + move.slice(0, 2)),
    );
    const shuffles = share(returns, Boolean);
    const found = JSON.stringify({ level, opens, castles, shuffles });
    assert.ok(opens >= 0.65 && castles >= 0.3 && shuffles < 0.025, found);
  }
});

test('every human-like level finishes a won game against the best defence', () => {
  const WON = ['4k3/5pp1/8/8/8/8/PP3PPP/R2QK2R w', '6k1/5ppp/8/8/8/2N5/5PPP/R3R1K1 w'];
  const black = bot({ nodes: 2000 });
  for (const [level, least] of [
    [1, 0.6],
    [3, 0.8],
    [5, 0.9],
    [7, 0.9],
  ]) {
    const ends = WON.flatMap((fen) =>
      seeds(5).map((seed) => playOut({ white: bot({ level, seed }), black }, { fen })),
    );
    const won = share(ends, ({ winner }) => winner === 'white');
    assert.ok(won >= least, `Level ${level}: ${ends.map(({ end }) => end)}`);
  }
});

test('the likeliest move is often the one that a person played', NEEDS_SHARED_DATA, () => {
  const games = ratedGames('test');
  const choices = BANDS.flatMap((band) => sampleChoices(games, band, 500));
  const matched = share(
    choices,
    ({ moves, rating, played }) => engine.likelyMoves({ moves, rating })[0].move === played,
  );
  // The target is 45%. This sample is small, and the benchmark's is not.
  assert.ok(matched >= 0.43, `${matched}`);
});
