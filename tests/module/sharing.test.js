// What boards need to share one game: consent to an import, a told expiry, and an ear of their own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, assertThrowsCode, refused } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { said } from '../support/events.js';
import { gameAfter, newBotGame, newGame, play } from '../support/play.js';

const ENDGAME = '4k3/8/8/8/8/8/8/R3K3 b - - 0 1';
const IMPORT = { type: 'importFen', by: 'white', fen: ENDGAME };
const answer = (by, accept) => ({ type: 'answer', by, accept });

function asked() {
  const game = gameAfter('e4 e5', { importConsent: true, listener: 'black' });
  return { game, reply: accepted(game, IMPORT) };
}

test('with consent on, an import waits for the opponent', () => {
  const { game, reply } = asked();
  assert.match(said(reply), /^North asks .* 3 pieces and black to move\. Press Y/i);
  assertHas(reply.view, { moves: ['e2e4', 'e7e5'], request: { type: 'import', by: 'white' } });
  refused(game, answer('white', true), 'own_request');
  refused(game, IMPORT, 'request_pending');
  const { view } = accepted(game, answer('black', true));
  assertHas(view, { fen: ENDGAME, moves: [], request: null });
});

test('an import that is declined, or that a move passes, leaves the game', () => {
  const declined = accepted(asked().game, answer('black', false));
  assert.equal(said(declined), 'You declined the import request.');
  assertHas(declined.view, { moves: ['e2e4', 'e7e5'], request: null });
  assert.match(said(play(asked().game, 'Nf3')), /import request has lapsed/);
});

test('a bad FEN is refused before anyone is asked, and what is dropped is told once', () => {
  const game = newGame({ importConsent: true });
  refused(game, { ...IMPORT, fen: '8' }, 'bad_fen');
  const types = (command) => accepted(game, command).events.map(({ type }) => type);
  const fen = ENDGAME.replace('b -', 'b k');
  assert.deepEqual(types({ ...IMPORT, fen }), ['importRequested', 'fenAdjusted']);
  assert.deepEqual(types(answer('black', true)), ['imported']);
});

test('a bot is not asked', () => {
  assert.equal(accepted(newBotGame({ importConsent: true }), IMPORT).view.fen, ENDGAME);
});

test('a pending import is saved, and checked when it is loaded', () => {
  const save = asked().game.save();
  assert.equal(accepted(engine.loadGame(save), answer('black', true)).view.fen, ENDGAME);
  for (const spoilt of [
    save.replace('4k3/8', '8/8'),
    save.replace('Consent":true', 'Consent":false'),
  ])
    assertThrowsCode(() => engine.loadGame(spoilt), 'bad_save');
});

test('a tick can name the move that the expiry makes', () => {
  const game = newGame({ turnSeconds: 15 });
  refused(game, { type: 'tick', now: 15_000, move: 'e2e5' }, 'bad_command');
  assert.deepEqual(accepted(game, { type: 'tick', now: 1, move: 'h2h3' }).view.moves, []);
  const { events, view } = accepted(game, { type: 'tick', now: 15_000, move: 'h2h3' });
  assert.equal(events[0].type, 'timeUp');
  assert.deepEqual(view.moves, ['h2h3']);
});

test('a loaded game is told to the ear that is asked for', () => {
  const save = gameAfter('e4', { listener: 'white' }).save();
  const heard = (listener) => engine.loadGame(save, { listener }).startEvents[0].text;
  assert.match(heard('black'), /your (move|turn)/i);
  assert.doesNotMatch(heard('spectator'), /you/i);
  assertThrowsCode(() => heard('cat'), 'bad_option');
});

test('a brief reply has the same events, and the part of the view that a referee needs', () => {
  const [full, brief] = [newGame({ turnSeconds: 15 }), newGame({ turnSeconds: 15 })];
  for (const text of ['e4', 'e4']) {
    const command = { type: 'move', by: 'white', text, now: 250 };
    const { view, ...rest } = full.send(command);
    const { turn, legal, deadline, clock, end, winner } = view;
    const expected = { ...rest, view: { turn, legal, deadline, clock, end, winner, plies: 1 } };
    assert.deepEqual(brief.sendBrief(command), expected);
  }
});
