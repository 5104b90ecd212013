import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CROWDED, ratedPositions } from '../support/listening.js';
import { engine } from '../support/engine.js';
import { ask, newGame } from '../support/play.js';
import { START } from '../support/positions.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';

const PIECES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];
/** What a listener knows: the colours, how each piece's name begins, and the word for a run. */
const WORDS = {
  en: ['white black', 'pawn knight bishop rook queen king', 'to'],
  es: ['blancas negras', 'pe caballo alfil torre dama rey', 'a'],
  sr: ['beli crni', 'peša skakač lov top dam kralj', 'do'],
};
for (const locale of Object.keys(WORDS)) await engine.loadLocale(locale);

const squaresOf = (from, to = from) =>
  [...'abcdefgh'].filter((file) => file >= from[0] && file <= to[0]).map((file) => file + from[1]);

/** Sets up a board from the text alone, and notes the ranks that it tells of. */
function rebuild(text, locale) {
  const [colors, names, [until]] = WORDS[locale].map((words) => words.split(' '));
  const pieces = { white: {}, black: {} };
  const ranks = [];
  for (const sentence of text.toLowerCase().split('. ')) {
    const [top, bottom = top] = sentence.match(/\b\d\b/g).map(Number);
    for (let rank = top; rank >= bottom; rank -= 1) ranks.push(rank);
    let [side, piece, unfilled] = [null, null, []];
    const words = new RegExp(`([a-h]\\d)(?: ${until} ([a-h]\\d))?|\\p{L}+`, 'gu');
    for (const [word, from, to] of sentence.matchAll(words)) {
      const named = PIECES[names.findIndex((name) => word.startsWith(name))];
      if (colors.includes(word)) [side, piece] = [word === colors[0] ? 'white' : 'black', null];
      else if (from && !piece) unfilled = squaresOf(from, to);
      else if (from) for (const square of squaresOf(from, to)) pieces[side][square] = piece;
      else if (named && unfilled.length > 0) pieces[side][unfilled.shift()] = named;
      else if (named) piece = named;
    }
  }
  return { pieces, ranks };
}

function assertRebuilt(fens) {
  for (const fen of fens) {
    const game = newGame({ fen });
    const expected = { pieces: game.view().pieces, ranks: [8, 7, 6, 5, 4, 3, 2, 1] };
    for (const locale of Object.keys(WORDS)) {
      game.setSpeech({ locale });
      const text = ask(game, 'board');
      assert.deepEqual(rebuild(text, locale), expected, text);
    }
    game.close();
  }
}

test('a colour is said once a rank, and pawns and empty ranks as runs', () => {
  assert.equal(
    ask(newGame(), 'board'),
    'Rank 8: A8 to H8, black rook, knight, bishop, queen, king, bishop, knight, rook. ' +
      'Rank 7: black pawns A7 to H7. Ranks 6 to 3: empty. Rank 2: white pawns A2 to H2. ' +
      'Rank 1: A1 to H1, white rook, knight, bishop, queen, king, bishop, knight, rook.',
  );
  assert.equal(
    ask(newGame({ fen: '8/r2Nk2r/8/PP1PPP2/K7/8/8/8 w' }), 'board'),
    'Rank 8: empty. Rank 7: black rooks A7, H7, king E7; white knight D7. Rank 6: empty. ' +
      'Rank 5: white pawns A5, B5, D5 to F5. Rank 4: white king A4. Ranks 3 to 1: empty.',
  );
});

test('the detailed style names each piece with its square and colour', () => {
  assert.match(ask(newGame({ style: 'detailed' }), 'board'), /^Rank 8: A8 black rook, B8 black /);
});

test('the position can be set up from the text', () => {
  assertRebuilt([START, '4k3/8/8/pPpPpPpP/NNNBBBRR/8/8/K7 b', ...CROWDED]);
});

test('so can those of rated games', NEEDS_SHARED_DATA, () => assertRebuilt(ratedPositions()));
