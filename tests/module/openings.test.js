import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import english from '../../engine/speech/locales/en.openings.json' with { type: 'json' };
import { engine } from '../support/engine.js';
import { agreement, nameBothWays } from '../support/opening-reference.js';
import { gameAfter, newGame } from '../support/play.js';
import { ratedGames } from '../support/rated-games.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';

const NO_KNIGHT = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1';

function uci(moves) {
  const [game] = engine.readPgn(`${moves} *`).games;
  assert.equal(game.error, undefined, moves);
  return game.moves;
}

const opening = (moves, options) => engine.opening({ moves: uci(moves), ...options });
const tagsOf = (pgn) => engine.readPgn(pgn).games[0].tags;

/** The table's rows, each with all its moves from the start. */
function tableRows() {
  const source = readFileSync(new URL('../../engine/analysis/openings.txt', import.meta.url));
  const path = [];
  return `${source}`
    .split('\n')
    .filter((row) => /^ *\w/.test(row))
    .map((row) => {
      const [moves, name = ''] = row.trim().split(' = ');
      const depth = row.search(/\w/) / 2;
      assert.ok(Number.isInteger(depth) && depth <= path.length, row);
      path.splice(depth, Infinity, moves);
      return { moves: path.join(' '), name };
    });
}

test('an opening is named with its code and its main variation', () => {
  assert.deepEqual(opening('e4 e5 Nf3 Nc6 Bb5'), { eco: 'C60', name: 'Ruy Lopez' });
  assert.deepEqual(opening('e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6'), {
    eco: 'B90',
    name: 'Sicilian Defence: Najdorf Variation',
  });
});

test('the name is that of the last known position, by whatever moves it came', () => {
  const nimzo = opening('d4 Nf6 c4 e6 Nc3 Bb4');
  assert.equal(nimzo.name, 'Nimzo-Indian Defence');
  assert.deepEqual(opening('c4 e6 Nc3 Bb4 d4 Nf6'), nimzo);
  assert.deepEqual(opening('d4 Nf6 c4 e6 Nc3 Bb4 Kd2 Ke7 h4'), nimzo);
  assert.equal(opening('e3 e6 e4 e5 Nf3 Nc6 Bc4').name, 'Italian Game');
});

test('every first move has a name, in every language', async () => {
  await Promise.all(['es', 'sr'].map((locale) => engine.loadLocale(locale)));
  for (const move of newGame().view().legal) assert.ok(engine.opening({ moves: [move] }), move);
  assert.equal(opening('e4 e6', { locale: 'es' }).name, 'Defensa francesa');
  assert.equal(opening('e4 e6', { locale: 'sr' }).name, 'Francuska odbrana');
});

test('there is none before a move, in Chess960 or from a set-up position, and it says which', () => {
  for (const [request, text] of [
    [{ moves: [] }, /no move has been played/],
    [{ moves: ['e2e4'], variant: 'chess960' }, /Chess960/],
    [{ moves: ['e2e4'], fen: NO_KNIGHT }, /set-up position/],
  ]) {
    assert.equal(engine.opening(request), null);
    assert.match(engine.askOpening(request).text, text);
  }
});

test('bad moves are refused', () => {
  for (const request of [undefined, {}, { moves: 'e2e4' }, { moves: ['e2e4', 'e2e4'] }])
    assert.throws(() => engine.opening(request), { code: 'bad_option' });
});

test('the table and the catalogue have the same names', () => {
  const used = tableRows().flatMap(({ name }) => {
    const [family, variation] = name.replace(/^[A-E]\d\d ?/, '').split(':');
    return [family && `opening.${family}`, variation && `variation.${variation}`].filter(Boolean);
  });
  const named = Object.keys(english.messages).filter((id) => id.includes('.'));
  assert.deepEqual([...new Set(used)].sort(), named.sort());
});

test('every line of the table is legal, is known to its end, and is never faulted', () => {
  const lines = tableRows().map(({ moves }) => moves);
  for (const line of lines.filter((moves, row) => !lines[row + 1]?.startsWith(`${moves} `))) {
    const moves = uci(line);
    // So short a search would fault many a sound move.
    const review = engine.review({ moves, nodes: 1 });
    assert.equal(review.opening.plies, moves.length, line);
    assert.deepEqual(review.moments, [], line);
    for (const { verdict, warning, acceptable, data } of review.moves) {
      assert.deepEqual([verdict, acceptable], ['good', true], line);
      assert.equal(warning !== null, data.reason === 'knownSacrifice', line);
    }
  }
});

test('a known sacrifice is named and accepted, but not the same one where it is not known', () => {
  const last = (line) => {
    const moves = uci(line);
    return engine.review({ moves, from: moves.length - 1, nodes: 20_000 }).moves[0];
  };
  const known = last('e4 e5 Nf3 Nc6 Nc3 Nf6 Nxe5');
  assert.equal(known.acceptable, true);
  assert.match(known.text, /offered a knight for a pawn, in a known line\.$/);
  assert.equal(last('e4 e5 Nf3 Nc6 a3 a6 Nxe5').acceptable, false);
});

test('a move into a known position is faulted if it passes up a queen', () => {
  const review = engine.review({ moves: uci('e4 Nf6 Qg4 e5 Qf3 Nc6 Qh5 Ng8'), nodes: 4000 });
  assert.equal(review.opening.plies, 8);
  assert.equal(review.moves.at(-1).verdict, 'blunder');
});

test("a game's PGN names its opening in English, unless the host does", async () => {
  await engine.loadLocale('es');
  const game = gameAfter('e4 c6', { locale: 'es' });
  assert.match(game.pgn(), /\[ECO "B10"\]\n\[Opening "Caro-Kann Defence"\]/);
  const { ECO, Opening } = tagsOf(game.pgn({ tags: { Opening: 'Our own' } }));
  assert.deepEqual([ECO, Opening], [undefined, 'Our own']);
  for (const other of [newGame(), gameAfter('e4', { fen: NO_KNIGHT })])
    assert.doesNotMatch(other.pgn(), /ECO|Opening/);
});

test('an imported game keeps its own tags, and gets ours only if it has none and they are wanted', () => {
  function exported(source, options) {
    const file = engine.openPgn(source, options);
    file.read();
    const { ECO, Opening } = tagsOf(file.game(0).pgn);
    file.close();
    return [ECO, Opening];
  }
  const nameOpenings = true;
  assert.deepEqual(exported('1. e4 c6 *'), [undefined, undefined]);
  assert.deepEqual(exported('1. e4 (1. d4 f5) c6 2. -- d5 *', { nameOpenings }), [
    'B10',
    'Caro-Kann Defence',
  ]);
  assert.deepEqual(exported('[ECO "B12"] 1. e4 c6 *', { nameOpenings }), ['B12', undefined]);
});

test("on people's games, nine in ten codes start as Lichess's do", NEEDS_SHARED_DATA, () => {
  const games = ratedGames('train').filter((_, index) => index % 40 === 0);
  assert.ok(agreement(nameBothWays(games), 2) >= 90);
});
