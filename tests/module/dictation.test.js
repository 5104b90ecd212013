import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refused } from '../support/checks.js';
import { said } from '../support/events.js';
import { gameAfter, newGame, play, typed } from '../support/play.js';
import { CASTLING, START } from '../support/positions.js';
import { seededRandom } from '../support/random.js';

const SPANISH = gameAfter('e4 e5 Nf3 Nc6 Bb5 a6').view().fen;
const BISHOP_OR_PAWN = '4k3/8/8/8/8/2n5/1P1B4/4K3 w';
const TWO_ROOKS = '4k3/8/8/8/8/8/4K3/R6R w';
const PROMOTING = '3r3k/4P3/8/8/8/8/P7/K7 w';

const UNDERSTOOD = [
  [
    START,
    'g1f3',
    [
      'nf3',
      'knight f3',
      'knight to felix 3',
      'Knight to F3.',
      'night foxtrot three',
      'knight 2 f3',
      'nf three',
      'gustav one felix three',
      'move my knight from g1 to f3',
      ' KNIGHT\u00a0F 3 ',
    ],
  ],
  [
    START,
    'e2e4',
    ['pawn to e4', 'eva four', 'e2 to e4', 'e two e four', 'e to e for', 'e2 2 e4', 'echo 4'],
  ],
  [START, 'b2b4', ['before', 'bee four', 'bravo 4']],
  [START, 'a2a3', ['anna 3', 'a three', 'pawn a3']],
  [
    SPANISH,
    'b5c6',
    [
      'bishop takes c6',
      'bishop takes knight',
      'bishop takes a knight on see six',
      'b5 takes knight',
      'takes knight',
      'bishop takes c6 check',
    ],
  ],
  [SPANISH, 'f3e5', ['knight takes', 'knight captures pawn']],
  [SPANISH, 'e1g1', ['castle', 'castle short', 'short castle']],
  [CASTLING, 'e1g1', ['castle kingside', 'castles king side', 'King side castling']],
  [CASTLING, 'e1c1', ['castle long', 'queen side', 'castle queen side', 'queenside']],
  [BISHOP_OR_PAWN, 'd2c3', ['bishop takes c3', 'bishop c3']],
  [
    BISHOP_OR_PAWN,
    'b2c3',
    ['Bella takes c3', 'b pawn takes c3', 'b takes c3', 'pawn takes knight'],
  ],
  [TWO_ROOKS, 'a1d1', ['rook a to d1', 'rook anna david one', 'rook a1 d1']],
  [PROMOTING, 'e7e8q', ['e8 queen', 'pawn to eva 8 promote to queen', 'e8 equals queen']],
  [PROMOTING, 'e7d8n', ['pawn takes rook and promotes to a knight', 'e takes d8 night']],
  [
    '4k3/8/8/3pP3/8/8/8/4K3 w - d6',
    'e5d6',
    ['pawn takes pawn', 'e takes d6 en passant', 'pawn takes pawn on d5'],
  ],
];

for (const [fen, move, texts] of UNDERSTOOD) {
  test(`${move} can be said as "${texts[0]}" and in other words`, () => {
    for (const text of texts) {
      const game = newGame({ fen });
      const { error, view } = game.send(typed(game, text));
      assert.deepEqual(view.moves, [move], `${text}: ${error?.text}`);
    }
  });
}

test('words that fit two moves play neither, and name both', () => {
  for (const [fen, text, choices] of [
    [CASTLING, 'castle', ['e1c1', 'e1g1']],
    [BISHOP_OR_PAWN, 'B takes c3', ['b2c3', 'd2c3']],
    [BISHOP_OR_PAWN, 'Bxc three', ['b2c3', 'd2c3']],
    ['4k3/8/8/8/8/8/3N4/4K1N1 w', 'knight 2 f3', ['g1f3', 'd2f3']],
    [TWO_ROOKS, 'rook to d1', ['a1d1', 'h1d1']],
    [SPANISH, 'bishop takes', ['b5a6', 'b5c6']],
  ]) {
    const game = newGame({ fen });
    const { data } = refused(game, typed(game, text), 'ambiguous_move');
    assert.deepEqual(
      data.choices.map(({ move }) => move),
      choices,
    );
  }
});

test('a sentence cut short after "takes" plays nothing', () => {
  const game = newGame({ fen: '4k3/8/8/8/8/2n5/1P6/4K3 w' });
  refused(game, typed(game, 'takes'), 'unreadable_move');
});

test('words never play a move that they do not describe', () => {
  for (const [fen, text, code] of [
    ['4k3/8/8/1p6/2P5/8/P7/4K3 w', 'a pawn takes b5', 'illegal_move'],
    ['4k3/8/8/3p4/8/8/8/3QK3 w', 'queen takes d4', 'illegal_move'],
    [CASTLING, 'long', 'unreadable_move'],
    [SPANISH, 'castle to', 'unreadable_move'],
  ]) {
    const game = newGame({ fen });
    refused(game, typed(game, text), code);
  }
});

test('a named piece or victim must be the right one', () => {
  const game = newGame({ fen: SPANISH });
  assert.match(
    refused(game, typed(game, 'bishop takes queen on c6'), 'illegal_move').text,
    /cannot take a queen/,
  );
  const pawnOnly = newGame({ fen: '4k3/8/8/8/8/2n5/1P6/4K3 w' });
  assert.match(
    refused(pawnOnly, typed(pawnOnly, 'bishop takes c3'), 'illegal_move').text,
    /no bishop/,
  );
});

test('a refusal gives the reason and then the nearest legal moves', () => {
  const game = newGame();
  const nearest = (text, code) =>
    refused(game, typed(game, text), code).data.nearest.map(({ move }) => move);
  assert.equal(
    refused(game, typed(game, 'e2e5'), 'illegal_move').text,
    'Illegal move. The pawn on E2 does not move that way. The nearest legal moves are pawn from E2 to E4 and pawn from E2 to E3.',
  );
  assert.equal(nearest('knight f4', 'illegal_move')[0], 'g1f3');
  assert.deepEqual(nearest('nf33', 'unreadable_move'), ['g1f3']);
  assert.deepEqual(nearest('good morning', 'unreadable_move'), []);
  assert.deepEqual(nearest('castle', 'illegal_move'), []);
});

test('a pending promotion is finished by typing its piece, or the move again', () => {
  for (const [text, letter] of [
    ['queen', 'q'],
    ['promote to a rook', 'r'],
    ['B', 'b'],
    ['k', 'n'],
    ['n', 'n'],
    ['e8=R', 'r'],
  ]) {
    const game = gameAfter('e8', { fen: PROMOTING });
    assert.deepEqual(game.send(typed(game, text)).view.moves, [`e7e8${letter}`], text);
  }
  const game = gameAfter('e8', { fen: PROMOTING });
  for (const text of ['king', 'exd8=Q', 'a3', 'e8'])
    refused(game, typed(game, text), 'promotion_pending');
});

test('squares, files, ranks and pieces are read from words', () => {
  const game = newGame();
  const NOTHING = { square: null, file: null, rank: null, piece: null };
  assert.deepEqual(game.readWords('Felix three.'), {
    ...NOTHING,
    square: 'f3',
    file: 'f',
    rank: 3,
  });
  assert.deepEqual(game.readWords('delta'), { ...NOTHING, file: 'd' });
  assert.deepEqual(game.readWords('night'), { ...NOTHING, piece: 'knight' });
  assert.deepEqual(game.readWords('e9'), NOTHING);
});

test('whatever the brief style says of a move can be typed back to play it', () => {
  const random = seededRandom(9);
  for (const files of ['letters', 'anna', 'nato']) {
    const [speaker, hearer] = [newGame({ style: 'brief', files }), newGame()];
    for (let view = speaker.view(); !view.end && view.moves.length < 200; view = speaker.view()) {
      const { events } = play(speaker, random.pick(view.legal));
      const text = said({
        events: events.filter(({ type }) => type === 'move' || type === 'promotion'),
      });
      assert.equal(hearer.send(typed(hearer, text)).view.fen, speaker.view().fen, text);
    }
  }
});
