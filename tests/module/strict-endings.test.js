import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { eventTypes, said } from '../support/events.js';
import { ask, gameAfter, newGame, play, undo } from '../support/play.js';

const BY_CLAIM = { autoDraw: false, drawClaims: true };
const WALL = '4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 40';
const dance = (plies) =>
  Array.from({ length: plies }, (_, ply) => ['Nf3', 'Nf6', 'Ng1', 'Ng8'][ply % 4]).join(' ');
const quiet = (plies) => `7k/8/6K1/8/8/8/8/R7 w - - ${plies} 90`;
const claim = (by, text) => ({ type: 'claimDraw', by, text });

function assertReloads(game) {
  assert.deepEqual(engine.loadGame(game.save()).view(), game.view());
}

describe('where draws are claimed', () => {
  test('the fifth repetition needs no claim', () => {
    const game = gameAfter(dance(15), BY_CLAIM);
    assert.match(said(play(game, 'Ng8')), /Draw by fivefold repetition\.$/);
    assert.equal(game.view().end, 'repetition');
    assertReloads(game);
  });

  test('nor do seventy-five moves, but mate outranks them', () => {
    const game = gameAfter('Ra2', { fen: quiet(149), ...BY_CLAIM });
    assert.equal(game.view().end, 'fifty_moves');
    assert.equal(ask(game, 'result'), 'Drawn by the seventy-five-move rule.');
    assert.equal(gameAfter('Ra8', { fen: quiet(149), ...BY_CLAIM }).view().end, 'checkmate');
    assert.equal(gameAfter('Ra2', { fen: quiet(148), ...BY_CLAIM }).view().end, null);
  });

  test('a claim with the move plays it, as one fact', () => {
    const [game, other] = [0, 1].map(() => gameAfter(dance(7), BY_CLAIM));
    const { fact } = game.preview(claim('black', 'Ng8'));
    assert.deepEqual(fact, { type: 'claimDraw', by: 'black', move: 'f6g8' });
    const reply = accepted(game, claim('black', 'Ng8'));
    assert.deepEqual(eventTypes(reply), ['move', 'end']);
    assert.equal(reply.view.end, 'repetition');
    assertHas(other.apply(fact), { fact, view: reply.view });
    assertReloads(game);
    const fifty = newGame({ fen: quiet(99), ...BY_CLAIM });
    assert.equal(accepted(fifty, claim('white', 'Ra2')).view.end, 'fifty_moves');
    undo(fifty);
    assert.equal(accepted(fifty, claim('white', 'Ra8')).view.end, 'checkmate');
  });

  test('a wrong claim plays nothing', () => {
    const game = gameAfter(dance(7), BY_CLAIM);
    assert.match(refused(game, claim('black', 'e5'), 'nothing_to_claim').text, /not played/);
    refused(game, claim('black', 'Ke7'), 'illegal_move');
    refused(game, claim('black', 'what'), 'unreadable_move');
    refused(game, claim('white', 'Ng8'), 'not_your_turn');
    assert.equal(game.apply({ type: 'claimDraw', by: 'black', move: 'e7e5' }).ok, false);
    refused(gameAfter(dance(7), { autoDraw: false }), claim('black', 'Ng8'), 'claims_off');
  });
});

test('where repetition is ignored, so is the fifth', () => {
  assert.equal(gameAfter(dance(20), { autoDraw: false }).view().end, null);
});

test('a dead position ends the game whatever the draws are, and can be undone', () => {
  const game = newGame({ fen: WALL, autoDraw: false });
  assert.match(said(play(game, 'h4')), /Draw: neither side can ever mate\.$/);
  assertHas(game.view(), { end: 'dead_position', result: '1/2-1/2' });
  assertReloads(game);
  assert.equal(undo(game).view.end, null);
});

test('an ending that a catalogue does not know is said in English', () => {
  engine.addLocale({ locale: 'xx', messages: { end: { '?': 'reason', checkmate: 'Mat.' } } });
  assert.match(
    said(play(newGame({ fen: WALL, locale: 'xx' }), 'h4')),
    /neither side can ever mate/,
  );
});

describe('without strict endings', () => {
  const lax = (moves, options) => gameAfter(moves, { strictEndings: false, ...options });

  test('play goes on, and the save is one of format 1 that does not name them', () => {
    for (const game of [lax('h4 Kd8', { fen: WALL }), lax(dance(20), BY_CLAIM)]) {
      assert.equal(game.view().end, null);
      assert.equal(JSON.parse(game.save()).version, 1);
      assert.doesNotMatch(game.save(), /strict/);
      assertReloads(game);
    }
  });

  test('a strict save that has played past one still opens whole', () => {
    const save = JSON.parse(lax('h4 Kd8', { fen: WALL }).save());
    save.options.strictEndings = true;
    assertHas(engine.loadGame(JSON.stringify(save)).view(), { end: null, moves: save.moves });
  });
});

test('an abandoned game is won by the claimant or drawn, for good', () => {
  for (const [draw, result, text] of [
    [undefined, '0-1', 'The game is abandoned. South wins.'],
    [true, '1/2-1/2', 'The game is abandoned. The game is a draw.'],
  ]) {
    const game = gameAfter('e4 e5');
    const { fact } = game.preview({ type: 'abandon', by: 'black', draw });
    const reply = game.apply(fact);
    assert.equal(said(reply), text);
    assertHas(reply.view, { end: 'abandoned', result });
    assert.match(game.pgn(), /\[Termination "abandoned"\]/);
    refused(game, { type: 'requestUndo', by: 'white' }, 'game_over');
    assertReloads(game);
  }
});
