import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../support/engine.js';
import { assertThrowsCode } from '../support/checks.js';
import { CHECKMATED, START } from '../support/positions.js';

// The positions and counts that chess programmers commonly check against, from depth 1 up.
const WELL_KNOWN = [
  ['the start', START, [20, 400, 8902, 197_281, 4_865_609]],
  [
    'Kiwipete',
    'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -',
    [48, 2039, 97_862, 4_085_603],
  ],
  [
    'a rook ending with en passant pins',
    '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -',
    [14, 191, 2812, 43_238, 674_624],
  ],
  [
    'promotions and checks',
    'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -',
    [6, 264, 9467, 422_333],
  ],
  [
    'a knight among the castling squares',
    'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8',
    [44, 1486, 62_379, 2_103_487],
  ],
];

for (const [name, fen, counts] of WELL_KNOWN) {
  test(`perft gives the known counts for ${name}`, () => {
    assert.deepEqual(
      counts.map((_, index) => engine.perft(fen, index + 1)),
      counts,
    );
  });
}

test('perft is 1 at depth 0, and 0 beyond a checkmate', () => {
  assert.deepEqual(
    [0, 1, 12].map((depth) => engine.perft(CHECKMATED, depth)),
    [1, 0, 0],
  );
});

test('perft counts on through drawn positions', () => {
  assert.equal(engine.perft('k7/8/8/8/8/8/8/7K w - - 100 80', 2), 9);
});

test('perft throws on a bad position or depth', () => {
  assertThrowsCode(() => engine.perft('8', 1), 'bad_fen');
  for (const depth of [-1, 13, 1.5, '2', NaN, undefined]) {
    assertThrowsCode(() => engine.perft(CHECKMATED, depth), 'bad_option');
  }
});
