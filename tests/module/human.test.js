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
  for (const level of [1, 2, 3]) {
    const games = seeds(100).map((seed) => {
      const player = bot({ level, seed });
      return playOut({ white: player, black: player }, { plies: 40 }).moves;
    });
    const opens = share(games, ([first]) => first === 'e2e4' || first === 'd2d4');
    const sides = games.flatMap((moves) =>
      [/^e1[cg]1/, /^e8[cg]8/].map((castling) => moves.some((move) => castling.test(move))),
    );
    const castles = share(sides, Boolean);
    const returns = games.flatMap((moves) =>
      moves.map((move, ply) => moves[ply - 2] === move.slice(2, 4) + move.slice(0, 2)),
    );
    const shuffles = share(returns, Boolean);
    const found = JSON.stringify({ level, opens, castles, shuffles });
    assert.ok(opens >= 0.65 && castles >= 0.3 && shuffles < 0.025, found);
  }
});

const winsFrom = (fens, level) =>
  share(
    fens.flatMap((fen) =>
      seeds(5).map((seed) =>
        playOut({ white: bot({ level, seed }), black: bot({ nodes: 2000 }) }, { fen }),
      ),
    ),
    ({ winner }) => winner === 'white',
  );

test('even level 1 finishes against a king and pawns, and wins by the key squares', () => {
  const WON = ['6k1/5pp1/8/8/8/8/5PPP/R5K1 w', '8/5k2/8/8/8/3PK3/8/8 w', '4k3/8/8/8/8/8/4P3/4K3 w'];
  assert.equal(winsFrom(WON, 1), 1);
});

test('a queen ahead, the higher ratings nearly always finish, and level 3 mostly does', () => {
  const WON = ['r3k3/5pp1/8/8/8/8/PP3PPP/R2QK2R w', '2b1k1n1/pp3pp1/8/8/8/5N2/PP3PPP/2BQK3 w'];
  const won = [3, 5, 7].map((level) => winsFrom(WON, level));
  assert.ok(won[0] >= 0.6 && won[1] >= 0.8 && won[2] >= 0.9, won.join(' '));
});

test('the score is that of the chosen move, however careless', () => {
  const { moves, legal } = gameAfter('e4 e5 Bc4 Nc6 Qh5 Nf6').view();
  for (const seed of seeds(100)) {
    const { move, score } = engine.search({ moves, level: 1, seed });
    const exclude = legal.filter((other) => other !== move);
    const alone = engine.search({ moves, level: 1, seed, exclude });
    assert.ok(Math.abs(score - alone.score) < 100, `${move}: ${score}, not ${alone.score}`);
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
