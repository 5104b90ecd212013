import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { assertHas, assertThrowsCode } from '../support/checks.js';
import { gameAfter, newGame, play } from '../support/play.js';
import { CHECKMATED, STALEMATED, START } from '../support/positions.js';

const search = (request) => engine.search({ nodes: 30_000, seed: 1, ...request });
const MIDDLEGAME = gameAfter('e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4').view().fen;
const ROOK_LADDER = '7k/8/8/8/8/8/R7/1R4K1 w';

test('the search gives a legal move at every level, and under the tightest limits', () => {
  const { legal } = newGame({ fen: MIDDLEGAME }).view();
  const levels = Array.from({ length: 10 }, (_, index) => ({ level: index + 1, nodes: 5000 }));
  for (const limits of [...levels, { nodes: 1 }, { ms: 1, nodes: undefined }]) {
    assert.ok(legal.includes(search({ fen: MIDDLEGAME, ...limits }).move), JSON.stringify(limits));
  }
});

test('the search keeps near its limit on a board full of queens', () => {
  const game = newGame({ fen: 'rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w', turnSeconds: 1 });
  for (let turn = 1; turn <= 30 && !game.view().end; turn++) {
    const { fen, legal } = game.view();
    const { move, nodes } = search({ fen, level: 3, nodes: 700 });
    assert.ok(legal.includes(move) && nodes <= 21_000, `${fen}: ${move} in ${nodes} nodes`);
    assert.equal(game.send({ type: 'tick', now: 1000 * turn }).events[0].type, 'timeUp');
  }
});

test('the search starts from the position after the moves', () => {
  assertHas(search({ moves: ['f2f3', 'e7e5', 'g2g4'] }), { move: 'd8h4', mate: 1 });
});

test('the search finds a mate in one by underpromotion', () => {
  assertHas(search({ fen: '6nb/5Ppk/6pp/8/8/8/8/K7 w' }), { move: 'f7f8n', mate: 1 });
});

test('the search finds a mate in two, and the defender sees it coming', () => {
  const game = newGame({ fen: ROOK_LADDER });
  const mates = [2, -1, 1].map(() => {
    const { move, mate } = search({ fen: ROOK_LADDER, moves: game.view().moves });
    play(game, move);
    return mate;
  });
  assert.deepEqual(mates, [2, -1, 1]);
  assert.equal(game.view().end, 'checkmate');
});

test('pruning hides no short mate, even where the defender must move into it', () => {
  const MATES = [
    ['n1N3br/2p1Bpkr/1pP2R1b/pP3Pp1/P5P1/1P1p4/p2P4/K7 w - -', 2],
    ['kbK5/pp6/1P6/8/8/8/8/R7 w', 2],
    ['8/8/8/8/8/2K5/2R5/k7 w', 3],
    ['r5rk/5p1p/5R2/4B3/8/8/7P/7K w', 3],
  ];
  for (const [fen, moves] of MATES) {
    const game = newGame({ fen });
    assert.equal(search({ fen, nodes: 60_000 }).mate, moves, fen);
    for (let ply = 1; ply < 2 * moves && !game.view().end; ply++)
      play(game, search({ fen, moves: game.view().moves, nodes: 60_000 }).move);
    assert.equal(game.view().end, 'checkmate', fen);
  }
});

test('no mate is claimed that the fifty-move rule would stop', () => {
  assert.equal(search({ fen: `${ROOK_LADDER} - - 97 80` }).mate, 2);
  assert.equal(search({ fen: `${ROOK_LADDER} - - 98 80` }).mate, null);
});

test('the search does not give its queen for a defended pawn, however short it is', () => {
  for (const nodes of [100, 1000, 30_000]) {
    assert.notEqual(search({ fen: '6k1/5ppp/4p3/3p4/8/8/5PPP/3Q2K1 w', nodes }).move, 'd1d5');
  }
});

test('the search takes a queen that is left hanging', () => {
  assert.equal(search({ moves: ['e2e4', 'e7e5', 'g1f3', 'd8g5'] }).move, 'f3g5');
});

test('the score is in centipawns for the side to move', () => {
  const score = (turn) => search({ fen: `4r1k1/5ppp/8/8/8/8/5PPP/RR4K1 ${turn}` }).score;
  assert.ok(score('w') > 300 && score('w') < 1000, `${score('w')}`);
  assert.ok(score('b') < -300 && score('b') > -1000, `${score('b')}`);
});

test('a losing side takes a draw by repetition that the moves allow', () => {
  const shuffle = ['a3a4', 'g8h8', 'a4a3', 'h8g8'];
  const moves = [...shuffle, ...shuffle].slice(0, -1);
  assertHas(search({ fen: '5rk1/5ppp/8/8/8/Q7/5PPP/1R4K1 w', moves }), { move: 'h8g8', score: 0 });
});

test('a node limit is kept, and gives the same result whatever was searched before', () => {
  const first = search({ fen: MIDDLEGAME });
  search({ fen: MIDDLEGAME, nodes: 60_000 });
  assert.deepEqual(search({ fen: MIDDLEGAME }), first);
  assert.ok(first.nodes > 0 && first.nodes <= 30_000, `${first.nodes} nodes`);
  assert.equal(first.mate, null);
});

test('more nodes search deeper', () => {
  assert.ok(search({ nodes: 50_000 }).depth > search({ nodes: 500 }).depth);
});

test('there is no move in a finished position', () => {
  assert.equal(search({ fen: CHECKMATED }).move, null);
  assertHas(search({ fen: STALEMATED }), { move: null, score: 0, mate: null });
});

test('the search throws on a bad position, move or limit', () => {
  assertThrowsCode(() => search({ fen: '8' }), 'bad_fen');
  const BAD = [
    { moves: 'e2e4' },
    { moves: [4] },
    { moves: ['e2e5'] },
    { level: 0 },
    { level: 11 },
    { rating: 399 },
    { rating: 2801 },
    { rating: 'club' },
    { nodes: -1 },
    { ms: 'long' },
    { seed: 0.5 },
  ];
  for (const request of BAD)
    assertThrowsCode(() => search({ fen: START, ...request }), 'bad_option');
});

test('excluded moves are not chosen', () => {
  const fen = '6k1/5ppp/8/8/8/8/8/RR4K1 w';
  assertHas(search({ fen, exclude: ['a1a8'] }), { move: 'b1b8', mate: 1 });
  assertHas(search({ fen, exclude: ['b1b8', 'b1b8'] }), { move: 'a1a8', mate: 1 });
  assert.notEqual(search({ fen, exclude: ['a1a8', 'b1b8'] }).mate, 1);
  assert.deepEqual(search({ fen, exclude: [] }), search({ fen }));

  const { legal } = gameAfter('e4').view();
  assert.equal(search({ moves: ['e2e4'], exclude: legal.slice(1) }).move, legal[0]);
  assert.equal(search({ moves: ['e2e4'], exclude: legal }).move, null);
  for (const exclude of ['e2e4', [4], ['e2e5']])
    assertThrowsCode(() => search({ exclude }), 'bad_option');
});

test('with time to spare, a clock changes no level’s move', () => {
  for (let level = 1; level <= 10; level++) {
    const clock = { left: 86_400_000, increment: 2000, delay: 0 };
    assert.deepEqual(search({ fen: MIDDLEGAME, level, clock }), search({ fen: MIDDLEGAME, level }));
  }
});

test('with no time left, the search stops after its first depth, whatever the increment', () => {
  const { legal } = newGame({ fen: MIDDLEGAME }).view();
  for (const limits of [{}, { level: 9 }, { ms: 3_600_000 }, { nodes: 1e12 }]) {
    const clock = { left: 0, increment: 60_000 };
    const { move, nodes } = engine.search({ fen: MIDDLEGAME, clock, ...limits });
    assert.ok(legal.includes(move) && nodes < 2000, `${move} in ${nodes} nodes`);
  }
});

test('a clock must say how much is left', () => {
  for (const clock of [60_000, {}, { left: -1 }, { left: 1000, delay: 'long' }]) {
    assertThrowsCode(() => search({ clock }), 'bad_option');
  }
});
