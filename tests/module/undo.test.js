import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, refused } from '../support/checks.js';
import { eventOf } from '../support/events.js';
import { ask, gameAfter, newGame, play, undo } from '../support/play.js';
import {
  BEFORE_EN_PASSANT,
  CASTLING,
  FIFTY_MOVES_NEAR,
  KNIGHTS_OUT_AND_BACK,
  PROMOTION,
} from '../support/positions.js';

// Each row: what comes back, a position, the moves that stay, and the move taken back.
const TAKEN_BACK = [
  ['the turn to Black', undefined, 'e4', 'c5'],
  ['the turn to White', undefined, 'e4 c5', 'Nf3'],
  ['a captured piece', undefined, 'e4 Nf6 a3', 'Nxe4'],
  ['the right to take en passant', undefined, BEFORE_EN_PASSANT, 'h3'],
  ['a pawn taken en passant', undefined, BEFORE_EN_PASSANT, 'exd6'],
  ['the king, the rook and the rights after castling', CASTLING, 'Rb1', 'O-O-O'],
  ['the rights after a king move', CASTLING, 'a3 a6', 'Kd1'],
  ['the pawn and its victim after an underpromotion', PROMOTION, 'f3 g4', 'axb8=N'],
  ['an earlier underpromotion as it was', PROMOTION, 'a8=B Kg6', 'f3'],
  ['the fifty-move count', FIFTY_MOVES_NEAR.replace('99', '60'), 'Re1', 'f6'],
  ['a check', undefined, 'e4 f5 Qh5', 'g6'],
  ['a game that ended in checkmate', undefined, 'f3 e5 g4', 'Qh4'],
  ['a game that ended in stalemate', '4k3/5P2/4K3/8/8/8/8/8 b', 'Kf8', 'Kf6'],
  ['a game that ended by repetition', undefined, `${KNIGHTS_OUT_AND_BACK} Nf3 Nf6 Ng1`, 'Ng8'],
  ['a game that ended by the fifty-move rule', FIFTY_MOVES_NEAR.replace('99', '98'), 'Re1', 'Rb8'],
  ['a game that ended for lack of material', '7k/8/8/8/8/8/7r/K7 b', 'Ra2', 'Kxa2'],
];

for (const [restored, fen, moves, last] of TAKEN_BACK) {
  test(`an undo restores ${restored}`, () => {
    const game = gameAfter(moves, { fen });
    const before = { view: game.view(), record: game.record(), lastMove: ask(game, 'lastMove') };
    play(game, last);
    const view = { ...undo(game).view, revision: before.view.revision };
    assert.deepEqual({ view, record: game.record(), lastMove: ask(game, 'lastMove') }, before);
  });
}

test('an undo says whose turn it is', () => {
  const { text, sound, data } = eventOf(undo(gameAfter('e4 e5')), 'undone');
  assert.match(text, /South/);
  assertHas({ sound, ...data }, { sound: 'putDown', plies: 1, turn: 'black' });
});

test('earlier occurrences of a position still count after an undo', () => {
  const game = gameAfter(`${KNIGHTS_OUT_AND_BACK} e4`);
  undo(game);
  assert.equal(play(game, KNIGHTS_OUT_AND_BACK).view.end, 'repetition');
});

test('an occurrence that was taken back no longer counts', () => {
  const game = gameAfter(KNIGHTS_OUT_AND_BACK);
  undo(game);
  assert.equal(play(game, 'Ng8').view.end, null);
});

test('several half-moves can be asked back at once, but no more than were played', () => {
  const game = gameAfter('e4 e5 Nf3 Nc6');
  assert.deepEqual(undo(game, 3).view.moves, ['e2e4']);
  refused(game, { type: 'requestUndo', by: 'white', plies: 2 }, 'nothing_to_undo');
});

test('there is nothing to undo before the first move', () => {
  refused(newGame(), { type: 'requestUndo', by: 'white' }, 'nothing_to_undo');
});

test('an undo drops a pending promotion', () => {
  const game = gameAfter('f3 Kg6 a8', { fen: PROMOTION });
  assertHas(undo(game).view, { promotion: null, selected: null, turn: 'black' });
});

test('a declined undo leaves a finished game finished', () => {
  const game = gameAfter('f3 e5 g4 Qh4');
  accepted(game, { type: 'requestUndo', by: 'white' });
  const { view } = accepted(game, { type: 'answer', by: 'black', accept: false });
  assertHas(view, { end: 'checkmate', winner: 'black', request: null });
});
