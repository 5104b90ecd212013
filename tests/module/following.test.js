// A game whose rules are a host's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { eventTypes, said } from '../support/events.js';
import { ask, gameAfter, newGame, play } from '../support/play.js';
import { START } from '../support/positions.js';
import { seededRandom } from '../support/random.js';

const follow = (game, fen, fields) => accepted(game, { type: 'follow', fen, ...fields });
const declare = (game, fields) => accepted(game, { type: 'declare', ...fields });
const fenAfter = (moves, options) => gameAfter(moves, options).view().fen;
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8';

function followed(options) {
  const game = newGame(options);
  follow(game, game.view().fen);
  return game;
}

function assertSavesWhole(game) {
  assert.deepEqual(engine.loadGame(game.save()).view(), game.view());
}

test('each move of random games is found from its placement alone, and told as that move', () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const random = seededRandom(seed);
    const fen = 'r3k2r/1P1p2p1/8/2P2P2/2p2p2/8/1p1P2P1/R3K2R w KQkq -';
    const [host, board] = [followed({ fen }), followed({ fen })];
    for (let ply = 0; ply < 30 && !host.view().end; ply++) {
      const special = host
        .view()
        .legal.filter((move) => /^e.[cg].$|^[cf].[dg][36]|\d[nb]$/.test(move));
      const played = play(host, random.pick(special[0] && ply % 3 ? special : host.view().legal));
      const { events, view } = follow(board, played.view.fen.split(' ')[0]);
      assert.deepEqual([events, view], [played.events, played.view]);
      for (const kind of ['castle', 'enPassant', 'promotion'])
        if (events[0].data[kind]) kinds.add(kind);
    }
  }
  assert.equal(kinds.size, 3);
});

test('the same placement changes nothing, not even the piece in hand', () => {
  const game = gameAfter('e4');
  const { view } = accepted(game, { type: 'square', by: 'black', square: 'e7' });
  assertHas(follow(game, view.fen.replace(' b ', ' w ')), { events: [], view });
});

test('mate is followed although the host leaves the turn with the winner', () => {
  const game = gameAfter('f3 e5 g4');
  const stale = fenAfter('f3 e5 g4 Qh4').replace(' w ', ' b ');
  assert.match(said(follow(game, stale)), /queen from D8 to H4\. Checkmate! South wins\./);
  assert.deepEqual(follow(game, stale).events, []);
  assert.deepEqual(declare(game, { winner: 'white' }).events, []);
  assert.equal(
    refused(newGame(), { type: 'follow', fen: stale }, 'bad_fen').data.reason,
    'waiting_in_check',
  );
});

test('a pawn that waits to promote is refused, and the promotion is then one move', () => {
  const game = newGame({ fen: '7k/P7/8/8/8/8/8/K7 w' });
  const waiting = { type: 'follow', fen: 'P6k/8/8/8/8/8/8/K7 w' };
  assert.equal(refused(game, waiting, 'bad_fen').data.reason, 'back_rank_pawn');
  assertHas(follow(game, 'N6k/8/8/8/8/8/8/K7 b').view, { moves: ['a7a8n'], end: null });
});

test('a position that no move leads to is taken and told', () => {
  const game = gameAfter('e4 e5', { listener: 'white' });
  accepted(game, { type: 'requestUndo', by: 'black' });
  const spoiled = fenAfter('e4').replace(' b ', ' w ');
  const reply = follow(game, spoiled.replace(' - ', ' e3 '), { keepMoves: true });
  assert.equal(said(reply), 'The server has set a new position. Your turn.');
  assertHas(reply.view, { fen: spoiled, moves: [], request: null });
});

test('an earlier position keeps the moves before it, if the host may undo', () => {
  const game = gameAfter('e4 e5 Nf3');
  accepted(game, { type: 'offerDraw', by: 'white' });
  const reply = follow(game, fenAfter('e4'), { keepMoves: true });
  assert.equal(said(reply), '2 moves undone. South to move. The draw offer has lapsed.');
  assert.deepEqual(reply.view.moves, ['e2e4']);
  assert.deepEqual(eventTypes(follow(game, START)), ['imported']);
});

test('a move and its reply that come as one position are both played, unless in doubt', () => {
  const game = newGame();
  assert.match(said(follow(game, fenAfter('e4 e5'), { keepMoves: true })), /E2 to E4.*E7 to E5/);
  // The rook has taken whatever the pawn became.
  const promoting = newGame({ fen: '7r/P7/8/7k/8/8/8/4K3 w' });
  const taken = follow(promoting, 'r7/8/8/7k/8/8/8/4K3 w', { keepMoves: true });
  assert.deepEqual(eventTypes(taken), ['imported']);
});

test("draws are the host's to declare, in a saved game too", () => {
  const game = followed();
  assert.equal(play(game, `${SHUFFLE} ${SHUFFLE}`).view.end, null);
  assertSavesWhole(game);
  assert.equal(said(declare(game)), 'Draw by threefold repetition.');
  assertSavesWhole(game);
  refused(game, { type: 'follow', fen: START }, 'game_over');

  assert.equal(followed({ fen: 'k7/8/8/8/8/8/8/K7 w' }).view().end, null);
  assert.equal(follow(newGame(), 'k7/2Q5/8/8/8/8/8/K7 b').view.end, 'stalemate');
});

for (const [fields, end, result, words] of [
  [{}, 'declared', '1/2-1/2', 'The game is a draw.'],
  [{ winner: 'black' }, 'declared', '0-1', 'South wins.'],
  [{ winner: 'white', reason: 'checkmate' }, 'declared', '1-0', 'North wins.'],
  [{ winner: 'white', reason: 'resignation' }, 'resignation', '1-0', 'South resigns. North wins.'],
  [{ reason: 'agreement' }, 'agreement', '1/2-1/2', 'Draw by agreement.'],
  [{ reason: 'fifty_moves' }, 'fifty_moves', '1/2-1/2', 'Draw by the fifty-move rule.'],
]) {
  test(`a host that declares ${JSON.stringify(fields)} is heard as "${words}"`, () => {
    const game = gameAfter('e4');
    const reply = declare(game, fields);
    assert.equal(said(reply), words);
    assertHas(reply.view, { end, result });
    assert.ok(game.pgn().includes(`1. e4 ${result}`));
    for (const what of ['summary', 'result', 'status']) ask(game, what);
    assertSavesWhole(game);
  });
}

test('a resignation needs its winner', () => {
  const { data } = refused(newGame(), { type: 'declare', reason: 'resignation' }, 'bad_command');
  assert.equal(data.field, 'winner');
});

test('the host gives the time, and only the host ends a turn', () => {
  const game = newGame();
  assert.equal(follow(game, START, { timeLeft: 12_000, now: 1000 }).view.deadline, 13_000);
  assert.match(said(accepted(game, { type: 'tick', now: 8000 })), /5 seconds/);
  assert.deepEqual(accepted(game, { type: 'tick', now: 60_000 }).view.moves, []);
  const late = follow(game, fenAfter('d4'), { timedOut: true, timeLeft: 15_000, now: 61_000 });
  assert.deepEqual([eventTypes(late), late.view.deadline], [['timeUp', 'move'], 76_000]);
  assert.deepEqual(engine.loadGame(game.save(), { now: 61_000 }).view(), late.view);
});
