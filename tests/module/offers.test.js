import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { eventOf, eventTypes, said } from '../support/events.js';
import { click, gameAfter, newBotGame, newGame, play } from '../support/play.js';
import { COLORS, PROMOTION, START } from '../support/positions.js';

const REQUESTS = [
  { request: 'draw', type: 'offerDraw', event: 'drawOffered', words: /draw/i },
  { request: 'undo', type: 'requestUndo', event: 'undoRequested', words: /undo|take back/i },
];

for (const { request, type, event, words } of REQUESTS) {
  test(`a request for ${request} is announced, and waits for the other player`, () => {
    const reply = accepted(gameAfter('e4', { listener: 'black' }), { type, by: 'white' });
    assert.match(said(reply), /^North /);
    assert.match(said(reply), words);
    assert.equal(eventOf(reply, event).sound, 'offer');
    assertHas(reply.view, { request: { type: request, by: 'white' }, moves: ['e2e4'], end: null });
  });

  test(`a refused ${request} is spoken as declined, and can be asked for again`, () => {
    const game = gameAfter('e4');
    accepted(game, { type, by: 'white' });
    const reply = accepted(game, { type: 'answer', by: 'black', accept: false });
    assert.match(said(reply), /declined/i);
    assertHas(eventOf(reply, 'declined').data, { color: 'black', request });
    assertHas(reply.view, { request: null, moves: ['e2e4'], end: null });
    assert.equal(accepted(game, { type, by: 'white' }).view.request.type, request);
  });

  test(`a request for ${request} lapses, audibly, when its receiver moves`, () => {
    const game = gameAfter('e4');
    accepted(game, { type, by: 'white' });
    const lapse = eventOf(play(game, 'e5'), 'lapsed');
    assert.match(lapse.text, words);
    assert.equal(lapse.data.request, request);
    refused(game, { type: 'answer', by: 'black', accept: true }, 'no_request');
  });

  test(`a request for ${request} can be made and declined during a promotion`, () => {
    for (const [asker, receiver] of [COLORS, COLORS.toReversed()]) {
      const game = gameAfter('f3 Kg6 a8', { fen: PROMOTION });
      accepted(game, { type, by: asker });
      const { view } = accepted(game, { type: 'answer', by: receiver, accept: false });
      assert.deepEqual(view.promotion, { from: 'a7', to: 'a8' });
    }
  });

  test(`a request for ${request} outlasts the picking up of a piece`, () => {
    const game = gameAfter('e4');
    accepted(game, { type, by: 'white' });
    assert.equal(click(game, 'e7').view.request.type, request);
  });
}

test('a draw offer stands while the player who made it moves', () => {
  const game = newGame();
  accepted(game, { type: 'offerDraw', by: 'white' });
  assert.deepEqual(play(game, 'e4').view.request, { type: 'draw', by: 'white' });
});

test('an undo request lapses when the player who made it moves', () => {
  const game = gameAfter('e4');
  accepted(game, { type: 'requestUndo', by: 'black' });
  assert.equal(eventOf(play(game, 'e5'), 'lapsed').data.request, 'undo');
});

test('offering a draw to a player who has just offered one is an agreement', () => {
  const game = newGame();
  accepted(game, { type: 'offerDraw', by: 'black' });
  assertHas(accepted(game, { type: 'offerDraw', by: 'white' }).view, {
    end: 'agreement',
    request: null,
  });
});

test('an offer cannot undo a checkmate given by the player who made it', () => {
  const game = gameAfter('f3 e5 g4');
  accepted(game, { type: 'offerDraw', by: 'black' });
  assertHas(play(game, 'Qh4').view, { end: 'checkmate', request: null });
});

test('the bot accepts a draw at once when it is losing', () => {
  const game = newBotGame({ fen: '6k1/5ppp/8/8/8/8/5PPP/1Q4K1 b' });
  assertHas(accepted(game, { type: 'offerDraw', by: 'white' }).view, {
    end: 'agreement',
    request: null,
  });
});

test('the bot declines a draw at once when it is winning, whoever is to move', () => {
  for (const turn of 'wb') {
    const game = newBotGame({ fen: `1q4k1/5ppp/8/8/8/8/5PPP/6K1 ${turn}` });
    const reply = accepted(game, { type: 'offerDraw', by: 'white' });
    assert.match(eventOf(reply, 'declined').text, /Robin.*declined|declined.*Robin/i);
    assertHas(reply.view, { end: null, request: null });
  }
});

test("the bot agrees to an undo, and goes back to the player's previous turn", () => {
  const game = newBotGame();
  play(game, 'e4 e5 Nf3 Nc6');
  const reply = accepted(game, { type: 'requestUndo', by: 'white' });
  assertHas(eventOf(reply, 'undone').data, { plies: 2, turn: 'white' });
  assertHas(reply.view, { moves: ['e2e4', 'e7e5'], request: null });
});

test("an undo while the bot is thinking takes back the player's move alone", () => {
  const game = newBotGame();
  const { revision } = play(game, 'e4').view;
  const { view } = accepted(game, { type: 'requestUndo', by: 'white' });
  assert.equal(view.fen, START);
  assert.ok(view.revision > revision, 'the search under way must be seen to be stale');
});

test('a player who has not moved yet has nothing to undo against the bot', () => {
  const game = newBotGame({ color: 'black' });
  play(game, 'e4');
  refused(game, { type: 'requestUndo', by: 'black' }, 'nothing_to_undo');
});

test('the session leaves the moves of the bot to the host', () => {
  const reply = play(newBotGame(), 'e4');
  assert.deepEqual(eventTypes(reply), ['move']);
  assert.equal(reply.view.turn, 'black');
});
