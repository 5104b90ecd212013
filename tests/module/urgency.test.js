// Which dangers an answer tells, and that what it tells is true.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { CROWDED, ratedPositions, squaresSaid } from '../support/listening.js';
import { engine } from '../support/engine.js';
import { ask, newGame } from '../support/play.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';

for (const locale of ['es', 'sr']) await engine.loadLocale(locale);

const threats = (fen, fields) =>
  ask(newGame({ fen, listener: 'white' }), 'threats', { by: 'white', ...fields });
const answer = (game, what, fields) => game.send({ type: 'ask', what, ...fields }).events[0];

test('the dearest piece comes first, then the rest, and more gives all', () => {
  const fen = '6k1/5ppp/8/1p2p3/2N2Q2/8/6PP/7K w';
  const queen = 'Your queen on F4 can be won by the black pawn on E5.';
  const knight = 'Your knight on C4 can be won by the black pawn on B5.';
  assert.equal(threats(fen), `${queen} 2 more.`);
  assert.equal(
    threats(fen, { rest: true }),
    `${knight} The black pawn on E5 can be won by your knight.`,
  );
  assert.equal(
    threats(fen, { more: true }),
    `Your queen on F4 can be won by the black pawn. ${threats(fen, { rest: true })}`,
  );
});

test('with nothing left out, the rest is the first answer again', () => {
  const fen = '4k3/8/8/r3N3/8/8/8/6K1 w';
  assert.equal(threats(fen), 'Your knight on E5 can be won by the black rook on A5.');
  assert.equal(threats(fen, { rest: true }), threats(fen));
});

test('a mate that the asker can give comes before a check, and before the other’s mate', () => {
  assert.match(threats('r5k1/5ppp/8/8/8/8/5PPP/R5K1 w'), /^You can mate: rook from A1 takes rook/);
  assert.match(threats('3r2k1/5ppp/8/8/8/8/8/3K2R1 w'), /^Check from the black rook on D8\./);
  assert.equal(threats('6k1/5ppp/8/8/8/8/8/R5K1 b'), 'You threaten mate: rook from A1 to A8.');
  assert.match(threats('3r2k1/5ppp/8/8/7Q/3K4/8/8 w'), /^You can mate: queen from H4 takes rook/);
  assert.match(threats('r5k1/5ppp/8/8/8/8/5PPP/R5K1 b'), /^Mate is threatened: /);
});

test('a mate by promotion names its piece', () => {
  assert.match(threats('6nb/5Ppk/6pp/8/8/8/8/K7 w'), /F7 to F8, promoting to a knight\./);
});

test('no mate can be given once the game is over', () => {
  const game = newGame({ fen: '6k1/5ppp/8/8/8/8/8/R5K1 w' });
  game.send({ type: 'resign', by: 'black' });
  assert.equal(answer(game, 'threats').data.ownMate, null);
});

test('a chance is told after the word that nothing is in danger', () => {
  assert.equal(
    threats('4k3/8/8/R3n3/8/8/8/6K1 w'),
    'No danger to you. The black knight on E5 can be won by your rook on A5.',
  );
});

test('a pinned attacker is not the one that is named', () => {
  assert.match(threats('4k3/4n3/8/r2P4/8/8/8/4R1K1 w'), /^Your pawn on D5 .* rook on A5\./);
});

/** Checks each sentence of an English answer about the side to move against chess.js. */
function assertTrue(text, fen) {
  const board = new Chess(fen);
  const turn = board.turn();
  const captures = (color) => {
    const fields = fen.split(' ');
    if (color !== turn) [fields[1], fields[3]] = [color, '-'];
    return new Chess(fields.join(' '), { skipValidation: true }).moves({ verbose: true });
  };
  const named = /(white|black) (pawn|knight|bishop|rook|queen|king) on ([A-H]\d)/g;
  for (const [, color, piece, square] of text.matchAll(named)) {
    const type = piece === 'knight' ? 'n' : piece[0];
    assert.deepEqual(board.get(square.toLowerCase()), { type, color: color[0] }, text);
  }
  const [first, second] = squaresSaid(text);
  const canMate = board.moves().some((move) => move.endsWith('#'));
  assert.equal(/^\w+ can mate/.test(text), canMate, text);
  if (canMate && first) {
    const mates = captures(turn).filter(({ san }) => san.endsWith('#'));
    assert.ok(mates.some(({ from, to }) => from === first && to === second));
  }
  if (text.includes('can be won')) {
    const takes = ({ from, to, flags }) => from === second && (to === first || flags === 'e');
    assert.ok(captures(board.get(second).color).some(takes), `${text} ${fen}`);
  }
  if (text.startsWith('Check')) assert.ok(board.inCheck());
}

function assertSound(fens) {
  for (const fen of fens) {
    const game = newGame({ fen });
    assertTrue(answer(game, 'threats').text, game.view().fen);
    const inEnglish = new Map();
    for (const locale of ['en', 'es', 'sr']) {
      game.setSpeech({ locale });
      const whole = answer(game, 'threats').data;
      for (const part of ['first', 'rest', 'more']) {
        const { text, data, marks } = answer(game, 'threats', { [part]: true });
        assert.deepEqual(squaresSaid(text).sort(), marks, `${text} ${fen}`);
        assert.deepEqual(data, whole);
        if (!inEnglish.has(part)) inEnglish.set(part, marks);
        assert.deepEqual(marks, inEnglish.get(part));
      }
    }
    game.setSpeech({ locale: 'en', style: 'detailed' });
    const { text, data, marks } = answer(game, 'threats');
    const atRisk = [...data.checkers, ...data.endangered, ...data.winnable, ...data.pins];
    for (const { square } of atRisk) assert.ok(marks.includes(square), `${text} ${fen}`);
    assert.deepEqual(squaresSaid(text).sort(), marks, text);
    game.close();
  }
}

test('answers are true, say no square twice, and have the same data', () => assertSound(CROWDED));

test('so they do in rated games', NEEDS_SHARED_DATA, () => assertSound(ratedPositions()));
