import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES, loadEngine } from 'earshot-chess';
import { joinParts } from '../../ci/steps/languages.js';
import { engine } from '../support/engine.js';
import { said } from '../support/events.js';
import { ask, gameAfter, newGame, typed } from '../support/play.js';
import { seededRandom } from '../support/random.js';

for (const { locale } of LANGUAGES) await engine.loadLocale(locale);

const PROMOTING = '7k/P7/8/8/8/8/8/K7 w - - 0 1';
const OPEN = 'r3k2r/8/8/3p4/2P1P3/8/8/R2QKBNR w KQkq - 0 1';
const CASTLING = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';

function moveFor(locale, fen, ...texts) {
  const game = newGame({ locale, fen });
  const reply = texts.map((text) => game.send(typed(game, text))).at(-1);
  game.close();
  return reply.error?.code ?? reply.view.moves.at(-1);
}

for (const [locale, fen, move, ...texts] of [
  [
    'sr',
    OPEN,
    'g1f3',
    'Sf3',
    'sf3',
    'Nf3',
    '♘f3',
    'skakač f3',
    'SKAKAC NA F3',
    'Скакач на еф три',
    'Сф3',
    'skakac\u030c f3',
  ],
  ['sr', OPEN, 'd1d5', 'Dxd5', 'dd5', 'dama sa d1 uzima pešaka', 'ДАМА УЗИМА Д5'],
  ['sr', OPEN, 'e1e2', 'Ke2', 'Kralj e dva.'],
  ['sr', CASTLING, 'e1c1', 'velika rokada', 'О-О-О'],
  ['sr', PROMOTING, 'a7a8r', 'a7a8r', 'a8=T', 'a8 top'],
  [
    'es',
    OPEN,
    'g1f3',
    'Cf3',
    'cf3',
    'CF3',
    'caballo a f3',
    '¡Caballo a efe tres!',
    'caballo de g1 a f3',
  ],
  ['es', OPEN, 'e1e2', 'Re2', 're2', 'rey a e2', '♔e2'],
  ['es', OPEN, 'a1a4', 'Ta4', '♖a4', 'torre a a4', 'torre a cuatro'],
  ['es', OPEN, 'f1d3', 'Ad3', 'ad3', 'alfil a de tres'],
  ['es', OPEN, 'c4d5', 'cxd5', 'c4d5', 'C4D5', 'peón de c4 por d5', 'PEON C POR D5'],
  ['es', '4k3/8/8/3p4/2P2N2/8/8/4K3 w - - 0 1', 'f4d5', 'Cxd5'],
  ['es', '4k3/8/8/3p4/2P2N2/8/8/4K3 w - - 0 1', 'ambiguous_move', 'CXD5'],
  ['es', '4k3/8/8/8/8/8/8/N1N1K3 w - - 0 1', 'empty_square', 'c2b3'],
  ['es', CASTLING, 'e1g1', 'enroque corto', '0-0'],
  ['es', PROMOTING, 'a7a8r', 'a7a8r', 'a8=T', 'a8 corona a torre'],
  ['es', PROMOTING, 'a7a8b', 'a7a8b', 'a8=A'],
  ['es', PROMOTING, 'illegal_move', 'a8=R'],
]) {
  test(`in ${locale}, "${texts[0]}" and its like give ${move}`, () => {
    for (const text of texts) assert.equal(moveFor(locale, fen, text), move, text);
  });
}

test("a promotion and a search take the language's letters and names", () => {
  const chosen = (locale, text) => moveFor(locale, PROMOTING, 'a8', text);
  assert.deepEqual(
    ['d', 'T', 'a', 'C', 'rey'].map((text) => chosen('es', text)),
    ['a7a8q', 'a7a8r', 'a7a8b', 'a7a8n', 'promotion_pending'],
  );
  assert.deepEqual(
    ['Л', 'kralj'].map((text) => chosen('sr', text)),
    ['a7a8b', 'promotion_pending'],
  );
  const game = newGame({ locale: 'es' });
  assert.deepEqual(
    ['r', 'c', 'Peón'].map((text) => game.readWords(text).piece),
    ['king', 'knight', 'pawn'],
  );
  assert.deepEqual(
    ['a e4', 'de cuatro'].map((text) => game.readWords(text).square),
    ['e4', 'd4'],
  );
});

test('adjectives agree, counts take their forms, and capitals go beyond ASCII', () => {
  const labels = (locale) =>
    ['a1', 'd8', 'e8'].map((square) => newGame({ locale }).view().labels[square]);
  assert.deepEqual(labels('sr-Latn-RS'), ['A1: beli top', 'D8: crna dama', 'E8: crni kralj']);
  assert.deepEqual(labels('ES_mx'), ['A1: torre blanca', 'D8: dama negra', 'E8: rey negro']);
  const left = (turnSeconds) =>
    ask(newGame({ locale: 'sr', listener: 'white', turnSeconds }), 'time');
  assert.deepEqual([21, 22, 12].map(left), [
    'Imate još 21 sekund.',
    'Imate još 22 sekunda.',
    'Imate još 12 sekundi.',
  ]);
  const turn = '{^:a} {^:b} {^:c} {^:d} {^:e}.';
  engine.addLocale({
    locale: 'xx',
    messages: { turn, a: 'šah', b: 'él', c: 'љуба', d: 'ρ', e: 'Č' },
  });
  assert.equal(ask(newGame({ locale: 'xx' }), 'turn'), 'Šah Él Љуба Ρ Č.');
});

test('notation is spoken in the language, while PGN and data are in none', () => {
  const [english, spanish] = ['en', 'es'].map((locale) =>
    engine.newGame({ locale, style: 'notation' }),
  );
  const replies = [english, spanish].map((game) => game.send(typed(game, 'g1f3')));
  assert.deepEqual(replies.map(said), ['Nf3', 'Cf3']);
  assert.deepEqual(replies[1].events[0].data, replies[0].events[0].data);
  assert.equal(spanish.pgn(), english.pgn());
  assert.match(said(spanish.send({ type: 'ask', what: 'diagram' })), /^tcadract\n/);
});

test('errors are thrown in the language that was asked for, and only then', () => {
  assert.throws(() => engine.newGame({ locale: 'sr', fen: '8' }), /Taj FEN nije ispravan/);
  assert.throws(() => engine.loadGame('{', { locale: 'es' }), /guardada está dañada/);
  assert.match(engine.readPgn('1. e4 Ke7 *', { locale: 'es' }).games[0].error.text, /es ilegal/);
  assert.throws(() => engine.newGame({ fen: '8' }), /That FEN is not valid/);
  assert.throws(() => engine.newGame({ locale: 'sru' }), /a language that is loaded: en, es/);
  assert.throws(() => engine.readPgn('*', { locale: 'fr' }), { code: 'bad_option' });
});

test('a save keeps its language, and opens in English where that is not loaded', async () => {
  const save = gameAfter('e4', { locale: 'sr' }).save();
  assert.equal(engine.loadGame(save).view().labels.e4, 'E4: beli pešak');
  assert.equal(engine.loadGame(save, { locale: 'es' }).view().labels.e4, 'E4: peón blanco');
  const fresh = await loadEngine();
  assert.equal(fresh.loadGame(save).view().labels.e4, 'E4: white pawn');
  await assert.rejects(fresh.loadLocale('../x'), { code: 'bad_locale' });
});

test('a catalogue is replaced under an open game, and English fills its gaps', () => {
  const plurals = [{ form: 'one', modulo: 10, from: 1, to: 1 }];
  engine.addLocale({ locale: 'xx', messages: { label: 'old' } });
  const game = newGame({ locale: 'xx', turnSeconds: 21 });
  assert.equal(game.view().labels.a1, 'old');
  engine.addLocale({ locale: 'XX', plurals, messages: { label: 'new' } });
  assert.equal(game.view().labels.a1, 'new');
  assert.equal(ask(game, 'time'), 'North has 21 seconds left.');
  game.setSpeech({ locale: 'sr' });
  assert.equal(game.view().labels.a1, 'A1: beli top');
});

test('a catalogue that words only whole ranks and whole lists of dangers is still heard', () => {
  const messages = {
    boardRank: 'Reihe {rank}.',
    threats: ['Gefahr.', '{endangered:endangeredPiece:sentences}', '{pins:pin:sentences}'],
    effects: 'Abzug: {uncovers:uncovered}.',
  };
  engine.addLocale({ locale: 'xx', messages });
  const game = newGame({ locale: 'xx', fen: 'k7/1b6/2n5/8/8/7K/6R1/8 b', explain: true });
  assert.match(ask(game, 'board'), /^Reihe 8\. Reihe 7\./);
  assert.match(said(game.send(typed(game, 'Na5'))), /Abzug: an attack by the bishop on B7 on /);
  assert.equal(
    ask(game, 'threats'),
    'Gefahr. The white rook on G2 can be won by the black bishop on B7.',
  );
});

const chain = (length, link) =>
  Object.fromEntries(
    Array.from({ length }, (_, index) => [
      `m${index}`,
      index < length - 1 ? link(`m${index + 1}`) : 'x',
    ]),
  );

test('a bad catalogue is refused with its cause, and the old one stays', () => {
  for (const [changes, cause] of [
    [{ locale: 'not a tag' }, /"locale" is missing or has the wrong form/],
    [{ messages: null }, /"messages"/],
    [{ letters: 'PS' }, /"letters"/],
    [{ plurals: [{ form: 'one', modulo: 0, from: 1, to: 1 }] }, /"plurals"/],
    [{ spelling: { č: 'cccccc' } }, /"spelling"/],
    [{ words: { top: 5 } }, /"words"/],
    [{ lists: { and: [','] } }, /"lists"/],
    [{ messages: { start: 5 } }, /"start", a message must be text/],
    [{ messages: { start: '{turn' } }, /not closed/],
    [{ messages: { start: '{:nowhere}' } }, /does not exist/],
    [{ messages: { seats: '{:start}' } }, /"seats" uses itself/],
    [{ messages: chain(20, (next) => `{:${next}}`.repeat(9)) }, /too large/],
  ]) {
    assert.throws(() => engine.addLocale({ locale: 'sr', messages: {}, ...changes }), {
      code: 'bad_locale',
      message: cause,
    });
  }
  assert.throws(() => engine.addLocale(), { code: 'bad_locale' });
  assert.equal(newGame({ locale: 'sr' }).view().labels.a1, 'A1: beli top');
});

test('a text that multiplies through lists is said in English instead', () => {
  const messages = { board: '{:m0}', ...chain(20, (next) => `{ranks:${next}}`) };
  engine.addLocale({ locale: 'xx', messages });
  assert.equal(ask(newGame({ locale: 'xx' }), 'board'), ask(newGame(), 'board'));
});

test('the 65th language is refused', async () => {
  const fresh = await loadEngine();
  for (let count = 1; count < 64; count += 1)
    fresh.addLocale({ locale: `x-${count}`, messages: {} });
  assert.throws(() => fresh.addLocale({ locale: 'xx', messages: {} }), /no room/);
});

/** The words of a catalogue's sentences, without its slots and the facts that it chooses by. */
function vocabulary(message) {
  if (typeof message === 'string') return wordsOf(message.replace(/\{.*?\}/g, ' '));
  return Object.entries(message).flatMap(([key, inner]) => (key === '?' ? [] : vocabulary(inner)));
}
const wordsOf = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

const QUESTIONS =
  'board status time lastMove turn recentMoves pieces material threats captures attackers moves rank file diagonals nearest find'.split(
    ' ',
  );
const PIECES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];

/** All that is said in a game of random moves, mistakes, questions and requests. */
function* overhear(seed, speech) {
  const { pick } = seededRandom(seed);
  const names = seed % 2 ? { white: 'Zz', black: 'Yy' } : {};
  const game = engine.newGame({
    ...speech,
    ...names,
    seed,
    turnSeconds: 81,
    showCoordinates: seed % 4 > 0,
  });
  yield* game.startEvents;
  let view = game.view();
  const squares = Object.keys(view.labels);
  for (let ply = 0; ply < 120 && !view.end; ply += 1) {
    const square = pick(Object.keys(view.pieces[view.turn]));
    for (const command of [
      { type: 'ask', what: pick(QUESTIONS), square: pick(squares), piece: pick(PIECES) },
      { type: pick(['square', 'cancel', 'offerDraw', 'claimDraw', 'requestUndo']), square },
      { type: 'answer', by: pick(['white', 'black']), accept: false },
      { type: 'move', text: `${square}${pick(squares)}q` },
      ply === 119 ? { type: 'resign' } : { type: 'move', text: pick(view.legal) },
    ]) {
      const reply = game.send({ by: view.turn, ...command });
      yield* reply.error ? [reply.error] : reply.events;
      view = reply.view;
    }
  }
  yield* game.record();
  game.close();
}

for (const { locale } of LANGUAGES.filter((language) => language.locale !== 'en')) {
  test(`games in ${locale} leave no slot unfilled and say no word from elsewhere`, () => {
    const known = new Set(vocabulary(joinParts('engine', locale).messages));
    let seed = 0;
    for (const style of ['brief', 'normal', 'detailed', 'notation']) {
      for (const listener of ['white', 'both', 'spectator']) {
        for (const { text } of overhear((seed += 1), { locale, style, listener })) {
          assert.doesNotMatch(text, /^$|[{}]| {2}| [.,:!]|^[ .,:]| $|[,:][.,]/);
          const words = wordsOf(text.replace(/\S*[a-h][1-8]\S*/g, ''));
          assert.deepEqual(
            words.filter((word) => !known.has(word)),
            [],
            text,
          );
        }
      }
    }
  });
}
