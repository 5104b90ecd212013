import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, assertThrowsCode, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { eventTypes, said } from '../support/events.js';
import { ask, click, newGame, play, typed, undo } from '../support/play.js';

const SWAP = 'nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1';
const game960 = (fen, options) => newGame({ variant: 'chess960', fen, ...options });

test('the seed chooses the start', () => {
  const startOf = (seed) => game960(undefined, { seed }).view().startFen;
  const starts = Array.from({ length: 50 }, (_, seed) => startOf(seed));
  assert.equal(startOf(7), starts[7]);
  assert.ok(new Set(starts).size > 45);
  assertThrowsCode(() => newGame({ variant: 'atomic' }), 'bad_option');
});

test('the back rank is read out at the start, and to a player who joins before moving', () => {
  const rank = /from file A: knight, rook, bishop, bishop, queen, king, rook, knight\./;
  const game = game960(SWAP);
  assert.match(game.startEvents[0].text, rank);
  play(game, 'e4');
  assert.match(engine.loadGame(game.snapshot()).startEvents[0].text, rank);
  play(game, 'e5');
  assert.match(engine.loadGame(game.save()).startEvents[0].text, /Chess960\.$/);
});

for (const [fen, move, wing, king, rook] of [
  [SWAP, 'f1g1', 'kingside', 'G1', 'F1'],
  ['k7/8/8/8/8/8/8/6KR w K', 'g1h1', 'kingside', 'G1', 'F1'],
  ['7k/8/8/8/8/8/8/RK6 w Q', 'b1a1', 'queenside', 'C1', 'D1'],
  ['7k/8/8/8/8/8/8/R2R1K2 w D', 'f1d1', 'queenside', 'C1', 'D1'],
]) {
  test(`the king castles by its rook in ${fen}`, () => {
    const [from, to] = [move.slice(0, 2), move.slice(2)];
    const game = game960(fen, { listener: 'white' });
    const [answer] = accepted(game, { type: 'ask', what: 'moves', square: from }).events;
    assert.match(answer.text, RegExp(`castle ${wing} with the rook on ${to.toUpperCase()}\\.$`));
    assertHas(answer.data, { to: click(game, from).view.targets, captures: [] });
    assert.ok(answer.data.to.includes(to) && game.view().legal.includes(move));
    const reply = click(game, to);
    assert.equal(said(reply), `You castle ${wing}, king on ${king}, rook on ${rook}.`);
    assertHas(reply.view, { moves: [move], lastMove: { from, to } });
    assert.deepEqual(engine.loadGame(game.save()).view(), reply.view);
    assertHas(engine.readPgn(game.pgn()).games[0], { moves: [move], variant: 'chess960' });
    for (const text of [move, `castle ${wing}`]) {
      undo(game);
      assert.equal(game.preview(typed(game, text)).fact.move, move);
      assert.equal(play(game, move).view.fen, reply.view.fen);
    }
    assert.match(ask(game, 'lastMove'), RegExp(`king on ${king}`));
  });
}

test('castling that is not legal names its cause, typed or clicked', () => {
  const game = game960(SWAP);
  const cause = /Castling is blocked by the white queen on E1\./;
  assert.match(refused(game, typed(game, 'f1b1'), 'illegal_move').text, cause);
  const reply = click(game, 'f1', 'b1');
  assert.deepEqual(eventTypes(reply), ['castlingBarred', 'selected']);
  assert.match(said(reply), cause);
});

test('a game keeps its variant through an import and a derived game', () => {
  const game = game960();
  const reply = accepted(game, { type: 'importFen', by: 'white', fen: SWAP });
  assert.equal(reply.view.fen, SWAP);
  assert.equal(game.derive({ fen: SWAP }).view().options.variant, 'chess960');
  assert.equal(game.derive({ fen: SWAP, variant: null }).view().options.variant, undefined);

  const fen = SWAP.replace('KQkq', 'GBgb');
  assert.equal(newGame({ fen }).view().options.variant, 'chess960');
  for (const type of ['importFen', 'follow'])
    assert.equal(refused(newGame(), { type, by: 'white', fen }, 'bad_fen').data.reason, 'variant');
});

test('perft takes the variant', () => {
  assert.equal(engine.perft(SWAP, 1, { variant: 'chess960' }), engine.perft(SWAP, 1) + 1);
});
