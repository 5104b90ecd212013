// What a review says of the game as a whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { newGame } from '../support/play.js';

const SCHOLAR = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';
const LOST_QUEEN = 'e4 e5 f4 exf4 Nf3 Qh4+ Nxh4';

function review(line, { fen, ...options } = {}) {
  const [{ moves }] = engine.readPgn(`${fen ? `[FEN "${fen}"]` : ''} ${line} *`).games;
  return engine.review({ fen, moves, nodes: 4000, ...options });
}

function timesIn(pgn) {
  const file = engine.openPgn(pgn);
  file.read();
  const { times } = file.game(0);
  file.close();
  return times;
}

test('it says who left the known line, and at which move', () => {
  assert.deepEqual(review(LOST_QUEEN, { listener: 'black' }).opening, {
    eco: 'C34',
    name: "King's Gambit Accepted: King's Knight Gambit",
    plies: 5,
    text: 'You left the known line at move 3.',
  });
  assert.match(review('e4 e5 a3', { white: 'Ann' }).opening.text, /^Ann left .* move 2\.$/);
  assert.equal(review('e4 e5 f4').opening.text, 'The moves end in a known line.');
  assert.equal(review('Kd2', { fen: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' }).opening, null);
});

test("accuracy is each side's own, the listener's first, and falls with a blunder", () => {
  const { white, black, text } = review(LOST_QUEEN, { listener: 'black' }).accuracy;
  assert.ok(white >= 95 && black < 60, text);
  assert.equal(text, `Accuracy: you ${black} percent, White ${white} percent.`);
  const longer = review('e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 Nxe4 Rxe4').accuracy;
  assert.ok(longer.black > black && longer.black < 95, longer.text);
});

test('a side that made none of the reviewed moves has no accuracy', () => {
  assert.deepEqual(review('e4 e5', { from: 1 }).accuracy, {
    white: null,
    black: 100,
    text: 'Accuracy: Black 100 percent.',
  });
  assert.equal(review('e4', { from: 1 }).accuracy, null);
});

test('the time used is told only where it is given', () => {
  assert.equal(review('e4 e5').time, null);
  assert.equal(review('e4 e5', { times: [null, null] }).time, null);
  assert.deepEqual(review('e4 e5 Nf3 Nc6', { times: [null, 0, 61_000, 200, 30_000] }).time, {
    white: 91_000,
    black: 200,
    text: 'Time used: White 1 minute 31 seconds, Black under a second.',
  });
  for (const times of [5, [-1], ['1'], [NaN], [1, 2, 3]])
    assert.throws(() => review('e4', { times }), { code: 'bad_option' });
});

test('a game played with clocks gives the time of each move, and of the turn that it lost on', () => {
  const game = newGame({ clock: { seconds: 60, increment: 2 } });
  for (const [text, now] of Object.entries({ e4: 500, e5: 1000, Nf3: 11_000, Nc6: 12_000 }))
    accepted(game, { type: 'move', by: game.view().turn, text, now });
  assert.deepEqual(timesIn(game.pgn()), [null, null, 10_000, 1000]);
  accepted(game, { type: 'tick', now: 99_000 });
  assert.deepEqual(timesIn(game.pgn()), [null, null, 10_000, 1000, 52_000]);
});

test("a file's readings give times only if its control is plain and none is missing", () => {
  const pgn = (control, third = '{ good [%clk 0:02:58.5] } (2. d4 { [%clk 0:00:01] })') =>
    `[TimeControl "${control}"] 1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Nf3 ${third}
     Nc6 {[%clk 0:03:15]} *`;
  assert.deepEqual(timesIn(pgn('180+1')), [null, null, 2500, 0]);
  for (const control of ['?', '-', '40/7200:1800', '180+', '9'.repeat(30)])
    assert.equal(timesIn(pgn(control)), undefined, control);
  for (const third of ['', '{[%clk]}', '{[%clk 1:x]}', '{[%clk 0:01}', '(2. d4 {[%clk 0:00:01]})'])
    assert.equal(timesIn(pgn('180', third)), undefined, third);
  assert.equal(timesIn('[TimeControl "180"] 1. e4 e5 *'), undefined);
});

test("the thing to practise is the listener's costliest kind of fault", () => {
  assert.deepEqual(review(SCHOLAR, { listener: 'black' }).practice, {
    topic: 'mate',
    ply: 5,
    number: 3,
    color: 'black',
    text: 'To practise: seeing mates, as at your move 3.',
  });
  assert.match(review(LOST_QUEEN).practice.text, /hanging pieces, as at Black's move 3\.$/);
  const fork = { fen: '2r4k/p7/8/3N4/8/8/P7/K7 b - - 0 1', listener: 'black' };
  assert.equal(review('Kg8', fork).practice.topic, 'fork');
  const stalemate = { fen: '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1' };
  assert.equal(review('Qf7', stalemate).practice.topic, 'stalemate');
});

test('a player who made no fault is told of none', () => {
  const { ply, text } = review(LOST_QUEEN, { listener: 'white' }).practice;
  assert.deepEqual([ply, text], [null, 'To practise: finding the best move.']);
});
