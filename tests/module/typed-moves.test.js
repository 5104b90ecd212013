import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, refused } from '../support/checks.js';
import { gameAfter, newGame, typed } from '../support/play.js';
import { BEFORE_EN_PASSANT, CASTLING, PROMOTION, START } from '../support/positions.js';

const BLACK_CASTLING = CASTLING.replace(' w ', ' b ');
const EN_PASSANT = gameAfter(BEFORE_EN_PASSANT).view().fen;
const PAWN_CAPTURE = gameAfter('e4 d5').view().fen;
const BISHOP_OR_PAWN = '6k1/7p/8/4B3/8/2r5/1P6/7K w';
const TWO_ROOKS = '7k/8/8/8/8/8/4K3/R4R2 w';
const THREE_QUEENS = '8/7k/8/8/8/Q7/8/Q1Q4K w';

// Each row: the behaviour, a position, the move that is meant, and ways to type it.
const FORMS = [
  ['the forms in the rules are read', START, 'e2e4', ['e2e4', 'e2-e4', 'pe2e4', 'pe2-e4']],
  ['a chess symbol or a move number may come first', START, 'g1f3', ['♘f3', '♞f3', '1. Nf3']],
  ['a pawn move is read in SAN', START, 'e2e4', ['e4', 'Pe4']],
  ['letter case does not matter', START, 'e2e4', ['E2E4', 'E2-e4', 'PE2E4', 'E4']],
  [
    'spacing does not matter',
    START,
    'e2e4',
    ['e2 e4', '  e2e4 ', 'e2 - e4', '\te4\n', 'e2\u00a0e4'],
  ],
  [
    'any dash separates the squares',
    START,
    'e2e4',
    ['e2\u2010e4', 'e2\u2011e4', 'e2–e4', 'e2—e4', 'e2−e4', 'e2－e4'],
  ],
  ['full-width letters and digits are read', START, 'e2e4', ['ｅ２ｅ４', 'Ｅ４', 'ｅ２\u3000ｅ４']],
  [
    'marks after a move are ignored',
    START,
    'e2e4',
    ['e4!', 'e4?', 'e4!?', 'e4??', 'e4+', 'e4#', 'e2e4+!', 'e4 !'],
  ],
  [
    'a piece move is read, with or without needless detail',
    START,
    'g1f3',
    ['Nf3', 'nf3', 'NF3', 'Ngf3', 'N1f3', 'Ng1f3', 'Ng1-f3', 'g1f3', 'Nxf3'],
  ],
  [
    'a pawn capture is read with or without the x',
    PAWN_CAPTURE,
    'e4d5',
    ['exd5', 'ed5', 'EXD5', 'e4xd5', 'e4d5', 'pe4xd5', 'e4 x d5'],
  ],
  [
    'en passant is read with or without its mark',
    EN_PASSANT,
    'e5d6',
    ['exd6', 'exd6 e.p.', 'exd6e.p.', 'EXD6 E.P.', 'e5d6 e.p.', 'exd6 e.p.+', 'exd6+ e.p.'],
  ],
  [
    'White castles kingside',
    CASTLING,
    'e1g1',
    ['o-o', 'O-O', '0-0', 'O–O', 'O-O+', 'e1g1', 'e1-g1', 'e1h1', 'Ke1g1'],
  ],
  [
    'White castles queenside',
    CASTLING,
    'e1c1',
    ['o-o-o', 'O-O-O', '0-0-0', 'O-O-O!', 'e1c1', 'e1-c1', 'e1a1'],
  ],
  ['Black castles kingside', BLACK_CASTLING, 'e8g8', ['o-o', '0-0', 'e8g8', 'E8-G8', 'e8h8']],
  ['Black castles queenside', BLACK_CASTLING, 'e8c8', ['o-o-o', 'e8c8', 'e8a8']],
  ['a rook going from e1 to g1 does not castle', '7k/8/8/8/8/8/8/K3R3 w', 'e1g1', ['e1g1', 'Rg1']],
  ['a rook going from e1 to h1 arrives on h1', '6k1/8/8/8/8/8/8/K3R3 w', 'e1h1', ['e1h1']],
  [
    'a promotion is read in every form',
    PROMOTION,
    'a7a8q',
    ['a7a8q', 'a8=Q', 'a8Q', 'a8q', 'A7A8Q', 'a7-a8=q', 'pa7a8q', 'a8=Q+'],
  ],
  [
    'a promotion to a bishop is not taken for the b-file',
    PROMOTION,
    'a7a8b',
    ['a8b', 'a8=B', 'a7a8b'],
  ],
  ['a capture can promote to a knight', PROMOTION, 'a7b8n', ['axb8=N', 'ab8n', 'a7xb8N', 'a7b8n']],
  ['a file tells two pieces apart', TWO_ROOKS, 'a1c1', ['Rac1', 'RAC1', 'Ra1c1']],
  ['a rank tells two pieces apart', '7k/8/8/R7/8/8/4K3/R7 w', 'a5a3', ['R5a3', 'r5xa3']],
  ['a whole square tells three pieces apart', THREE_QUEENS, 'a1b2', ['Qa1b2']],
  ['a pinned twin makes nothing ambiguous', '4r2k/8/8/8/8/8/4N3/1N2K3 w', 'b1c3', ['Nc3', 'Nbc3']],
  ['a capital B is the bishop', BISHOP_OR_PAWN, 'e5c3', ['Bxc3', 'Bc3']],
  ['a small b is the pawn', BISHOP_OR_PAWN, 'b2c3', ['bxc3', 'bc3']],
  ['B2C3 is two squares first', '6k1/8/8/8/8/2r5/1P1B4/7K w', 'b2c3', ['B2C3', 'b2c3']],
  [
    'B2C3 is a bishop from the second rank when b2 is empty',
    '6k1/8/8/8/8/2r5/3B3P/7K w',
    'd2c3',
    ['B2C3'],
  ],
  [
    'either b is the bishop when no pawn could capture',
    '6k1/7p/8/4B3/8/2r5/8/7K w',
    'e5c3',
    ['bxc3', 'BXC3', 'bc3'],
  ],
  [
    'either b is the pawn when no bishop could reach the square',
    '5k2/8/8/3B4/8/2r5/1P6/7K w',
    'b2c3',
    ['Bxc3', 'BXC3'],
  ],
  ['a capital B before a rank is the b-file', START, 'b2b4', ['B4', 'B2B4', 'B2-B4']],
];

for (const [behaviour, fen, move, texts] of FORMS) {
  test(behaviour, () => {
    for (const text of texts) {
      const game = newGame({ fen });
      assert.deepEqual(accepted(game, typed(game, text)).view.moves, [move], text);
    }
  });
}

const REFUSALS = [
  [
    'a piece letter must match the piece',
    START,
    'wrong_piece',
    ['qe2e4', 'Ne2e4', 'pg1f3', 'Kg1-f3'],
  ],
  ['an empty start square is refused', START, 'empty_square', ['e3e4', 'Ne4f6']],
  ['an enemy piece cannot be moved', START, 'enemy_piece', ['e7e5', 'Ng8f6']],
  [
    'a move that no piece can make is refused',
    START,
    'illegal_move',
    ['e5', 'Nd4', 'Qh5', 'exd3', 'Nbf3', 'Ke2'],
  ],
  [
    'text that is no move is refused',
    START,
    'unreadable_move',
    [
      '',
      ' ',
      'hello',
      'e',
      'e9',
      'i2i4',
      'e2e4e5',
      'Nf3 Nc6',
      'O',
      'O-O-O-O',
      '--',
      '+',
      'Zf3',
      '{e4}',
      '%s%n',
      '马f3',
    ],
  ],
  [
    'a pinned bishop does not hand Bxc3 to the pawn',
    '4r1k1/8/8/4B3/8/2n5/1P6/4K3 w',
    'illegal_move',
    ['Bxc3'],
  ],
  [
    'a pinned pawn does not hand bxc3 to the bishop',
    '1r4k1/8/8/4B3/8/2p5/1P6/1K6 w',
    'illegal_move',
    ['bxc3'],
  ],
  ['a pawn push does not capture', PAWN_CAPTURE, 'illegal_move', ['d5']],
];

for (const [behaviour, fen, code, texts] of REFUSALS) {
  test(behaviour, () => {
    const game = newGame({ fen });
    for (const text of texts) refused(game, typed(game, text), code);
  });
}

const AMBIGUITIES = [
  ['two rooks fit', TWO_ROOKS, 'Rc1', ['a1c1', 'f1c1']],
  ['three queens fit', THREE_QUEENS, 'Qb2', ['a1b2', 'a3b2', 'c1b2']],
  ['two queens still fit the file', THREE_QUEENS, 'Qab2', ['a1b2', 'a3b2']],
  ['BXC3 fits a bishop and a pawn', BISHOP_OR_PAWN, 'BXC3', ['b2c3', 'e5c3']],
];

for (const [when, fen, text, choices] of AMBIGUITIES) {
  test(`nothing is played, and the choices are named, when ${when}`, () => {
    const game = newGame({ fen });
    const error = refused(game, typed(game, text), 'ambiguous_move');
    assert.deepEqual(error.data.choices.map(({ move }) => move).sort(), choices);
    for (const choice of choices)
      assert.match(error.text, RegExp(choice.slice(0, 2).toUpperCase()));
  });
}

test('a promotion piece that cannot apply plays nothing', () => {
  for (const text of ['a8=K', 'a7a8p', 'f3=Q', 'e1e2q']) {
    const game = newGame({ fen: PROMOTION });
    const { ok, view } = game.send(typed(game, text));
    assert.deepEqual([ok, view.fen, view.promotion], [false, PROMOTION, null], text);
  }
});
