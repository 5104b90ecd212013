import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Engine } from 'earshot-chess';
import { startModule } from '../../wasm-bridge/module.js';
import { bot, playOut, scoreOf } from '../support/bots.js';
import { accepted } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { readEpd } from '../support/epd.js';
import { gameAfter, newGame } from '../support/play.js';
import { SQUARES } from '../support/positions.js';
import { seededRandom } from '../support/random.js';
import { NEEDS_SHARED_DATA, sharedLines } from '../support/shared-data.js';

const from = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const LEVELS = from(1, 10);
const SOUND_LEVELS = from(3, 10);
// Holds only the top levels back, and only to keep the tests short.
const NODES = 20_000;

const MIDDLEGAME = gameAfter('e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O').view().fen;
const MATES_IN_ONE = [
  '6k1/5ppp/8/8/8/8/8/R3K3 w',
  'rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2',
  // By underpromotion, by castling, with a queen there for the taking, and on the hundredth move.
  '6nb/5Ppk/6pp/8/8/8/8/K7 w',
  '4rkr1/4p1p1/8/8/8/8/8/4K2R w K',
  '6k1/5ppp/8/7q/8/6N1/8/R5K1 w',
  '6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80',
];

function assertMatesAtOnce(fen, level, seed) {
  const player = bot({ level, seed });
  const { end, moves } = playOut({ white: player, black: player }, { fen, plies: 1 });
  assert.equal(end, 'checkmate', `Level ${level} with seed ${seed} played ${moves} in ${fen}`);
}

test('from level 3, mate in one is never missed, whatever the seed', () => {
  for (const level of SOUND_LEVELS) {
    for (const fen of MATES_IN_ONE) {
      for (const seed of from(1, 20)) assertMatesAtOnce(fen, level, seed);
    }
  }
});

test('from level 3, no mate in one from real games is missed', NEEDS_SHARED_DATA, () => {
  const positions = readEpd(sharedLines('tactics/mates-lichess.epd').join('\n'));
  const mates = positions.filter(({ dm }) => dm[0] === '1');
  assert.ok(mates.length > 0);
  for (const level of SOUND_LEVELS) {
    mates.forEach(({ fen }, seed) => assertMatesAtOnce(fen, level, seed));
  }
});

/** A legal start with two kings and one more piece, whose side is to move. */
function bareKingStart(piece, color, random) {
  const letters = color === 'white' ? ['K', piece, 'k'] : ['k', piece.toLowerCase(), 'K'];
  for (;;) {
    const board = SQUARES.map(() => '1');
    const squares = letters.map(() => random.below(SQUARES.length));
    if (new Set(squares).size < letters.length) continue;
    squares.forEach((square, index) => (board[square] = letters[index]));
    const ranks = board.join('').match(/.{8}/g).join('/');
    const fen = `${ranks.replace(/1+/g, (run) => run.length)} ${color[0]}`;
    try {
      newGame({ fen }).close();
      return fen;
    } catch (error) {
      // The bare king was put in check.
      assert.equal(error.code, 'bad_fen');
    }
  }
}

for (const [name, piece] of Object.entries({ queen: 'Q', rook: 'R' })) {
  test(`at every level, king and ${name} mate the best defence within fifty moves`, () => {
    const defender = bot({ nodes: NODES });
    for (const level of LEVELS) {
      const random = seededRandom(level);
      for (const color of ['white', 'black']) {
        const fen = bareKingStart(piece, color, random);
        const attacker = bot({ level, seed: level, nodes: NODES });
        // The game itself calls the draw at fifty moves or a third repetition.
        const view = playOut({ white: defender, black: defender, [color]: attacker }, { fen });
        assert.equal(view.winner, color, `Level ${level} drew ${fen} by ${view.end}`);
      }
    }
  });
}

test('at every level the opening varies with the seed', () => {
  for (const level of LEVELS) {
    const openings = from(1, 6).map((seed) => {
      const player = bot({ level, seed, nodes: NODES });
      return playOut({ white: player, black: player }, { plies: 4 }).moves.join(' ');
    });
    assert.ok(new Set(openings).size >= 3, `Level ${level}: ${openings.join(', ')}`);
  }
});

test('at every level the same seed gives the same result, whatever was searched between', () => {
  const searchAll = (seed) =>
    LEVELS.map((level) => engine.search({ fen: MIDDLEGAME, level, seed, nodes: NODES }));
  const first = searchAll(1);
  assert.notDeepEqual(searchAll(2), first);
  assert.deepEqual(searchAll(1), first);
});

const atLevel = (level) => (seed) => bot({ level, seed });

test('level 1 beats random moves', () => {
  const anyMove = (seed) => {
    const random = seededRandom(seed);
    return ({ legal }) => random.pick(legal);
  };
  const score = scoreOf(atLevel(1), anyMove, 20);
  assert.ok(score >= 0.8, `${score}`);
});

test('levels rise in strength', () => {
  for (const level of [1, 2, 3, 4]) {
    const score = scoreOf(atLevel(level + 2), atLevel(level), 20);
    assert.ok(score >= 0.65, `Level ${level + 2} scored ${score} against level ${level}`);
  }
});

test('letting the clock run does not give the full-strength move', () => {
  const moves = from(1, 30).map((seed) => {
    const game = newGame({ fen: MIDDLEGAME, seed, turnSeconds: 15, now: 0 });
    const { view } = accepted(game, { type: 'tick', now: 15_000 });
    game.close();
    return view.moves[0];
  });
  // Past the opening, full strength has one answer for every seed, however short its search.
  assert.ok(new Set(moves).size >= 3, moves.join(' '));
  const best = engine.search({ fen: MIDDLEGAME, nodes: 200_000 }).move;
  assert.ok(moves.filter((move) => move !== best).length >= 10, `${best}: ${moves.join(' ')}`);
});

test('the largest search keeps the whole module within 32 MB, and only timed ones keep any', async () => {
  const exports = await startModule(engine.module);
  const fresh = new Engine(engine.module, exports);
  fresh.search({ ms: 1 });
  const before = fresh.memoryInUse();
  // The limit decides the table's size, and the mate ends the search at once.
  for (const limits of [{}, { nodes: 1e12 }, { ms: 86_400_000 }]) {
    assert.equal(fresh.search({ fen: MATES_IN_ONE[0], ...limits }).mate, 1);
  }
  fresh.search({ fen: MIDDLEGAME, seed: 1 });
  // WebAssembly memory never shrinks, so its size is the peak.
  assert.ok(exports.memory.buffer.byteLength <= 32e6, `${exports.memory.buffer.byteLength} bytes`);
  assert.equal(fresh.memoryInUse(), before);
});
