import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';

const nodes = 20000;
const SCHOLARS_MATE = ['e2e4', 'e7e5', 'f1c4', 'b8c6', 'd1h5', 'g8f6', 'h5f7'];
const HANGING = ['4k3/pp3pbp/8/8/8/2N5/P1P2PPP/R3K3 w - - 0 14', 'c3d5'];
const FORK = ['2r4k/pp6/8/3N4/8/8/PP6/1K6 b', 'h8g8'];

function judge([fen, ...moves], options) {
  const listener = fen.includes(' w') ? 'white' : 'black';
  return engine.review({ fen, moves, nodes, listener, ...options }).moves[0];
}

for (const [name, play, motifs, text] of [
  [
    'a hanging piece',
    HANGING,
    ['hangingPiece'],
    /^Your move 14, knight to D5, left your rook on A1 undefended\. The black bishop can take it\. (You could|Better for you)/,
  ],
  [
    'a defended queen that a pawn takes',
    ['3qk3/8/4p3/8/4P3/8/8/3QK3 w', 'd1d5'],
    ['hangingPiece'],
    /left your queen on D5 open to capture\. The black pawn can take it\./,
  ],
  [
    'a fork',
    FORK,
    ['fork'],
    /allowed a fork that wins a rook\. White has knight to E7.*\. That forks rook and king\./,
  ],
  [
    'a skewer',
    ['7q/8/8/4k3/8/8/P7/1KB2R2 b', 'h8g7'],
    ['skewer'],
    /allowed a skewer that wins a queen.*\. White has bishop to B2/,
  ],
  [
    'a pin that wins the pinned piece',
    ['4k3/pp1q1ppp/8/8/P7/8/1P3PPP/R4BKR b', 'h7h6'],
    ['pin'],
    /allowed a pin that wins a queen.*\. White has bishop to B5/,
  ],
  [
    'a pinned defender',
    ['3q1rk1/pp2npp1/7p/8/8/1B4Q1/PP3PPP/5RK1 b', 'e7g6'],
    ['pin'],
    /allowed a pin that wins a knight\. White has queen takes knight on G6\./,
  ],
  [
    'a discovered attack',
    ['r1q2rk1/pp3ppp/8/8/8/3B4/PP3PPP/3Q1RK1 b', 'c8d7'],
    ['discoveredAttack'],
    /allowed a discovered attack that wins a queen and a pawn for a bishop\./,
  ],
  [
    'a mate',
    ['r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b', 'a8a2'],
    ['mate'],
    /allowed mate in one\. White has rook to E8 with mate\./,
  ],
  [
    'a stalemate',
    ['7k/8/8/6Q1/8/8/8/K7 w', 'g5g6'],
    [],
    /^Your move 1, queen to G6, gave stalemate\./,
  ],
  [
    'a lost pawn, which is no motif',
    ['3r2k1/pp3ppp/8/8/3P4/8/PP3PPP/3R1K2 w', 'd1b1'],
    [],
    /gave away a pawn\. Black has rook takes pawn on D4\./,
  ],
]) {
  test(`a review explains ${name}`, () => {
    const judged = judge(play);
    assert.deepEqual(judged.motifs, motifs);
    assert.match(judged.text, text);
  });
}

for (const [name, play] of [
  ['a fork whose knight can be taken', ['2r4k/pp6/3b4/3N4/8/8/PP6/1K6 b', 'h8g8']],
  ['a skewer whose bishop can be taken', ['7q/8/8/4k3/8/8/r7/2B2RK1 b', 'h8g7']],
  ['a pin whose bishop can be taken', ['4k3/pp1q1ppp/8/8/8/8/PP3PPP/R4BKR b', 'h7h6']],
  ['a battery with no check to uncover it', ['r1q2r1k/pp3pp1/7p/8/8/3B4/PP3PPP/3Q1RK1 b', 'c8d7']],
  ['an even trade', ['4k3/pp1b4/2n5/1B6/8/2N5/PP6/4K3 w', 'b5c6']],
  ['a sacrifice that mates', ['2r3k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w', 'd2d8']],
]) {
  test(`a review names no motif for ${name}`, () => assert.deepEqual(judge(play).motifs, []));
}

test('a warning names the danger, and not the better move', () => {
  assert.equal(judge(HANGING).warning, 'That would leave your rook on A1 undefended.');
  assert.equal(judge(FORK).warning, 'That would allow a fork, and lose a rook.');
  assert.equal(judge([HANGING[0], 'e1d2']).warning, null);
});

test('a line stops once the prize is taken', () => {
  assert.deepEqual(judge(HANGING).line, ['g7a1']);
  assert.match(judge(FORK).line.join(' '), /^d5e7 g8\w\w e7c8$/);
});

test('a mate allowed in a lost game is named, and is a moment, though the verdict is good', () => {
  const fen = '6k1/p4ppp/8/8/8/7P/1Q3PP1/RR4K1 b';
  const { moves, moments } = engine.review({ fen, moves: ['a7a6'], nodes });
  assert.deepEqual([moves[0].verdict, moves[0].motifs, moments], ['good', ['mate'], [0]]);
  assert.match(moves[0].warning, /^That would allow mate in/);
});

test('a missed mate or fork is named, but taking another way is no miss', () => {
  const mate = judge(['6k1/5ppp/8/8/8/8/5PPP/4R1K1 w', 'h2h3']);
  assert.deepEqual([mate.missed, mate.bestLine], [['mate'], ['e1e8']]);
  assert.match(mate.text, /missed mate in one\. You had rook to E8 with mate\.$/);
  assert.deepEqual(judge(['2r3k1/pp6/8/3N4/8/8/PP6/1K6 w', 'a2a3']).missed, ['fork']);
  assert.deepEqual(judge(['4k3/pp6/8/8/8/2n5/PP1B4/4K3 w', 'b2c3']).missed, []);
});

test('a game gets its moments, counts, chances and names', () => {
  const review = engine.review({ moves: SCHOLARS_MATE, nodes, white: '{North}', black: 'South' });
  const [allowing, mating] = review.moves.slice(-2);
  assert.ok(review.moments.includes(5));
  assert.deepEqual(
    [allowing.ply, allowing.number, allowing.color, allowing.mate, allowing.chances],
    [5, 3, 'black', 1, 100],
  );
  assert.match(allowing.text, /^South's move 3, knight to F6, allowed mate in one\./);
  assert.deepEqual([mating.verdict, mating.best, mating.chances], ['good', 'h5f7', 100]);
  assert.equal(review.summary.black.blunder, 1);
  assert.match(review.summary.text, /^\{North\} made .* The biggest swing was South's move 3\.$/);
  assert.ok(Math.abs(review.startChances - 50) < 15);
});

test('the speech settings apply', async () => {
  await engine.loadLocale('sr');
  await engine.loadLocale('es');
  assert.match(
    judge(HANGING, { locale: 'sr' }).text,
    /vašeg topa na A1 bez odbrane\. Može da ga uzme crni lovac/,
  );
  assert.match(
    judge(HANGING, { locale: 'es' }).text,
    /tu torre de A1 sin defensa\. El alfil negro puede capturarla/,
  );
  assert.match(judge(HANGING, { style: 'notation' }).text, /^Your move 14, Nd5, /);
  assert.match(judge(HANGING, { files: 'anna' }).text, /rook on Anna 1/);
  assert.match(judge(HANGING, { listener: 'black' }).text, /^White's move 14.* the white rook/);
});

test('`from` leaves earlier moves as history, where a repetition counts', () => {
  const shuffle = ['a1b1', 'h8g8', 'b1a1', 'g8h8'];
  const request = { fen: '7k/8/8/8/8/8/8/R3K3 w', moves: [...shuffle, ...shuffle], nodes };
  const { moves } = engine.review({ ...request, from: 6 });
  assert.deepEqual(
    moves.map(({ ply, verdict }) => [ply, verdict]),
    [
      [6, 'blunder'],
      [7, 'good'],
    ],
  );
  assert.equal(moves[1].chances, 50);
  assert.deepEqual(engine.review({ ...request, from: 8 }).moves, []);
});

test('a game that plays past fifty moves is judged as a live one', () => {
  const fen = '7k/8/8/8/8/8/8/R3K3 w - - 120 90';
  const { moves } = engine.review({ fen, moves: ['a1a7', 'h8g8'], nodes });
  assert.ok(moves.every(({ chances }) => chances > 80));
});

test('progress counts up to its total, and the result does not depend on earlier calls', () => {
  const request = { moves: SCHOLARS_MATE, nodes: 2000 };
  const first = engine.review(request);
  const calls = [];
  const second = engine.review(request, (done, total) => {
    calls.push([done, total]);
    engine.hint({ nodes: 100 });
  });
  assert.deepEqual(second, first);
  assert.deepEqual(
    calls,
    calls.map((_, index) => [index + 1, calls.length]),
  );
  assert.ok(calls.length > SCHOLARS_MATE.length);
});

test('throwing from the progress cancels a review, and frees it', () => {
  const request = { moves: SCHOLARS_MATE, nodes };
  engine.review(request);
  const before = engine.memoryInUse();
  assert.throws(() => engine.review(request, () => assert.fail('Stop')), /Stop/);
  assert.ok(engine.memoryInUse() - before < 100000);
  const nested = () => engine.review({ moves: [], nodes: 1 });
  assert.throws(() => engine.review(request, nested), { code: 'review_closed' });
});

test('bad input is refused by name', () => {
  for (const [request, code, message] of [
    [undefined, 'bad_option', /"moves" must be a list/],
    [{ moves: ['e2e4', 'e2e4'] }, 'bad_option', /item 2/],
    [{ moves: Array(50001).fill('e2e4') }, 'bad_option', /at most 50000/],
    [{ moves: ['e2e4'], from: 2 }, 'bad_option', /"from" .* 0 to 1/],
    [{ moves: [], nodes: 0 }, 'bad_option', /"nodes"/],
    [{ moves: [], rating: 3000 }, 'bad_option', /"rating"/],
    [{ moves: [], locale: 'xx' }, 'bad_option', /"locale"/],
    [{ moves: [], fen: '8/8' }, 'bad_fen', /2 ranks/],
  ]) {
    assert.throws(() => engine.review(request), { code, message });
  }
});

test('a review says which moves will do, deserve a comment, and are worth keeping', () => {
  const flags = ({ acceptable, notable, instructive }) => [acceptable, notable, instructive];
  assert.deepEqual(flags(judge(HANGING)), [false, true, true]);
  assert.deepEqual(flags(judge([HANGING[0], 'e1d2'])), [true, false, false]);
  // Its only move allows mate.
  const forced = judge(['1r6/8/8/8/8/6k1/8/7K w', 'h1g1']);
  assert.deepEqual([forced.acceptable, forced.instructive], [true, false]);
});
