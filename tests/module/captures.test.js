import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { CROWDED, ratedPositions } from '../support/listening.js';
import { ask, newGame } from '../support/play.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';

const CAPTURES = { type: 'ask', what: 'captures' };
const said = (fen) => ask(newGame({ fen, listener: 'white' }), 'captures', { by: 'white' });

test('captures are told by what they take, dearest first', () => {
  assert.equal(
    said('6k1/8/8/4p1q1/3P4/5N2/8/7K w'),
    'You can take the queen on G5 with the knight on F3; ' +
      'the pawn on E5 with the pawn on D4 or the knight on F3.',
  );
  assert.equal(
    said('4k3/8/8/3pP3/8/8/8/4K3 w - d6'),
    'You can take the pawn on D5 en passant with the pawn on E5.',
  );
  assert.equal(ask(newGame(), 'captures'), 'White has no capture.');
});

test('in check, only a capture that ends it counts', () => {
  assert.equal(said('4r1k1/8/8/1p6/P7/8/8/4K3 w'), 'You are in check. You have no capture.');
});

test('off turn, they are those that the asker would have, and never of the king', () => {
  assert.equal(
    said('4k3/8/8/8/p3R3/8/8/4K3 b'),
    'South to move. You could take the pawn on A4 with the rook on E4.',
  );
});

test('after the end there are none', () => {
  const game = newGame({ fen: '4k3/8/8/3p4/4P3/8/8/4K3 w' });
  game.send({ type: 'resign', by: 'black' });
  const [{ text, data, marks }] = game.send(CAPTURES).events;
  assert.deepEqual([text, data.moves, marks], ['The game is over.', [], []]);
});

function assertLegal(fens) {
  for (const fen of fens) {
    const game = newGame({ fen });
    const { events, view } = game.send(CAPTURES);
    const moves = view.end ? [] : new Chess(view.fen).moves({ verbose: true });
    const expected = moves.filter(({ captured }) => captured).map(({ lan }) => lan);
    assert.deepEqual(events[0].data.moves.sort(), expected.sort(), fen);
    game.close();
  }
}

test('the moves are the captures that chess.js finds', () => assertLegal(CROWDED));

test('so they are in rated games', NEEDS_SHARED_DATA, () => assertLegal(ratedPositions()));
