import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted } from '../support/checks.js';
import { eventOf } from '../support/events.js';
import { newGame, undo } from '../support/play.js';
import { CASTLING, START } from '../support/positions.js';
import { seededRandom } from '../support/random.js';
import { Referee } from '../support/referee.js';

// Random play from the start seldom castles, promotes or takes en passant; the others make it.
const STARTS = [
  START,
  CASTLING,
  'r3k2r/1P4P1/8/2pP4/4Pp2/8/1p4p1/R3K2R w KQkq - 0 1',
  '4k3/p1p1p1p1/8/1P1P1P2/p1p3p1/8/1P1P1P1P/4K3 w - - 0 1',
  'nn2k1nn/8/2q2q2/8/8/1Q4Q1/8/NN1K2NN w - - 0 1',
  '7k/5K2/8/6Q1/8/8/8/8 w - - 60 40',
  '7k/8/p1p1p1p1/P1P1P1P1/8/8/8/K7 w - - 0 1',
];

/** Each way in which a player can make a move. */
const WAYS = [
  (uci) => [{ type: 'move', text: uci }],
  (uci, san) => [{ type: 'move', text: san }],
  (uci) => {
    const clicks = [uci.slice(0, 2), uci.slice(2, 4)].map((square) => ({ type: 'square', square }));
    const piece = { q: 'queen', r: 'rook', b: 'bishop', n: 'knight' }[uci[4]];
    return piece ? [...clicks, { type: 'promote', piece }] : clicks;
  },
];

function playAgainstReferee(fen, random) {
  // The referee knows no dead positions.
  const game = newGame({ fen, strictEndings: false });
  const referee = new Referee(fen);
  const sans = [];
  let view = game.view();
  while (!view.end) {
    assert.deepEqual(view.legal.toSorted(), referee.legal, view.fen);
    const uci = random.pick(view.legal.toSorted());
    const san = referee.play(uci);
    const by = view.turn;
    const reply = random
      .pick(WAYS)(uci, san)
      .map((command) => accepted(game, { ...command, by }))
      .at(-1);
    const { data } = eventOf(reply, 'move');
    assert.deepEqual(
      [data.move, data.san, reply.view.fen, reply.view.check !== null, reply.view.end],
      [uci, san, referee.fen, referee.inCheck, referee.end],
    );
    sans.push(san);
    view = reply.view;
  }
  assert.deepEqual(
    game.record().map(({ san }) => san),
    sans,
  );
  game.close();
  return { end: view.end, sans };
}

test('random games agree with chessops on every move, position and ending', () => {
  const games = Array.from({ length: 70 }, (_, seed) =>
    playAgainstReferee(STARTS[seed % STARTS.length], seededRandom(seed)),
  );

  // The comparison is worth only as much as the games reach.
  const endings = [...new Set(games.map(({ end }) => end))].sort();
  assert.deepEqual(endings, [
    'checkmate',
    'fifty_moves',
    'insufficient_material',
    'repetition',
    'stalemate',
  ]);
  const sans = games.flatMap((game) => game.sans).join(' ');
  for (const rare of [/O-O /, /O-O-O/, /=N/, /[NQR][a-h]x?[a-h]\d/, /[NQR]\dx?[a-h]\d/])
    assert.match(sans, rare);
});

test('a game of thousands of plies keeps its whole history, and can be taken back', () => {
  const random = seededRandom(1);
  // The pawns are locked and the kings cannot cross them, so only a draw rule could end this.
  const fen = '4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1';
  const game = newGame({ fen, autoDraw: false, strictEndings: false });
  let view = game.view();
  for (let ply = 0; ply < 3000; ply++) {
    view = accepted(game, { type: 'move', by: view.turn, text: random.pick(view.legal) }).view;
  }
  assert.match(view.fen, / w - - 3000 1501$/);
  assert.deepEqual(
    game.record().map(({ move }) => move),
    view.moves,
  );
  assert.equal(undo(game, 3000).view.fen, fen);
});
