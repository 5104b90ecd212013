import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertSpeakable, refused } from '../support/checks.js';
import { ask, gameAfter, newGame, play } from '../support/play.js';
import { CASTLING, PROMOTION, SQUARES, START } from '../support/positions.js';
import { seededRandom } from '../support/random.js';
import { Referee } from '../support/referee.js';

const FOR_WHITE = { listener: 'white' };
const BY_WHITE = { by: 'white' };
const ITALIAN = 'e4 e5 Nf3 Nc6 Bc4 Bc5';
const facts = (game, what, fields) => game.send({ type: 'ask', what, ...fields }).events[0].data;

test('attackers and defenders are named cheapest first, pinned pieces included', () => {
  const game = newGame({ fen: '4k3/8/2n5/1B2p3/3P4/5N2/8/3QK3 w', ...FOR_WHITE });
  assert.equal(
    ask(game, 'attackers', { square: 'd4' }),
    'White pawn on D4. Attacked by pawn on E5 and knight on C6. Defended by knight on F3 and queen on D1.',
  );
  const { white, black } = facts(game, 'attackers', { square: 'd4' });
  assert.deepEqual({ white, black }, { white: ['d1', 'f3'], black: ['c6', 'e5'] });
});

test('an empty square is told from the side of the one who asks', () => {
  const game = gameAfter(ITALIAN, FOR_WHITE);
  assert.match(
    ask(game, 'attackers', { square: 'd4', ...BY_WHITE }),
    /^D4 is attacked by the black pawn on E5.* covered by your knight on F3\.$/,
  );
  assert.equal(ask(newGame(), 'attackers', { square: 'e4' }), 'No piece attacks E4.');
});

test('where a piece can go has each square once, and castling as the king’s square', () => {
  assert.deepEqual(facts(newGame({ fen: '7k/P7/8/8/8/8/8/K7 w' }), 'moves', { square: 'a7' }).to, [
    'a8',
  ]);
  const { to } = facts(newGame({ fen: CASTLING }), 'moves', { square: 'e1' });
  assert.ok(to.includes('g1') && to.includes('c1') && !to.includes('h1'), `${to}`);
});

test('the waiting side’s piece can be asked about, and never takes the king', () => {
  assert.equal(
    ask(newGame(), 'moves', { square: 'g8' }),
    'Black knight on G8. It can go to F6 or H6.',
  );
  assert.ok(
    !facts(newGame({ fen: '4k3/8/8/8/8/8/4r3/4K3 w' }), 'moves', { square: 'e2' }).to.includes(
      'e1',
    ),
  );
  assert.equal(ask(newGame(), 'moves', { square: 'a1' }), 'The rook on A1 has no legal move.');
});

test('pieces are listed from the king down, and by file', () => {
  const game = newGame({ fen: '4k3/7p/8/8/P7/7R/1P6/R3K3 w', ...FOR_WHITE });
  assert.equal(
    ask(game, 'pieces', BY_WHITE),
    'Your pieces: King on E1. Rooks on A1 and H3. Pawns on A4 and B2.',
  );
  assert.equal(
    ask(game, 'pieces', { ...BY_WHITE, color: 'black' }),
    "Black's pieces: King on E8. Pawn on H7.",
  );
  assert.equal(facts(game, 'pieces').armies.length, 2);
});

test('pieces of one kind are told for both sides, or for the one that is named', () => {
  const game = newGame({ fen: '4k3/8/8/8/8/5N2/8/1N2K2R w', ...FOR_WHITE });
  const knights = (fields) => ask(game, 'pieces', { piece: 'knight', ...BY_WHITE, ...fields });
  assert.equal(knights(), 'White: Knights on B1 and F3. There is no black knight.');
  assert.equal(knights({ color: 'black' }), 'There is no black knight.');
  refused(game, { type: 'ask', what: 'pieces', piece: 'n' }, 'bad_command');
});

test('an answer about squares marks those that it names, however they are spoken', () => {
  const game = gameAfter(`${ITALIAN} Nxe5`, { white: 'R2d2' });
  const MARKED =
    'attackers moves threats captures pieces find rank file diagonals nearest lastMove';
  for (const what of MARKED.split(' ')) {
    for (const style of ['normal', 'brief', 'detailed', 'notation']) {
      const fields = { square: 'c6', piece: 'knight' };
      game.setSpeech({ style, files: 'letters' });
      const [{ text }] = game.send({ type: 'ask', what, ...fields }).events;
      const named = text
        .replace('R2d2', '')
        .toLowerCase()
        .match(/[a-h][1-8]/g);
      game.setSpeech({ files: 'nato' });
      const [{ marks }] = game.send({ type: 'ask', what, ...fields }).events;
      assert.deepEqual(marks, [...new Set(named)].sort(), text);
    }
  }
});

test('material counts the board, and captures count the moves', () => {
  assert.equal(ask(newGame(), 'material'), 'Material is level. Nothing has been captured.');
  const game = gameAfter('e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q', FOR_WHITE);
  assert.equal(ask(game, 'material'), 'You lead by 16 points. You have taken a rook and 3 pawns.');
});

test('a rank, a file, the diagonals and the nearest pieces are read', () => {
  const game = newGame({ fen: '4k3/8/1n6/8/3R2p1/8/3P4/4K3 w' });
  const at = (what) => ask(game, what, { square: 'd4' });
  assert.equal(at('rank'), 'Rank 4: D4 white rook, G4 black pawn.');
  assert.equal(at('file'), 'File D: D2 white pawn, D4 white rook.');
  assert.equal(
    at('diagonals'),
    'Diagonal A1 to H8: D4 white rook. Diagonal A7 to G1: B6 black knight, D4 white rook.',
  );
  assert.equal(
    at('nearest'),
    'East: black pawn on G4. South: white pawn on D2. Northwest: black knight on B6.',
  );
  assert.equal(ask(game, 'diagonals', { square: 'h1' }), 'Diagonal A8 to H1: empty.');
});

test('finding a kind of piece goes round the asker’s, then the others', () => {
  const game = newGame();
  let square = 'e2';
  const visited = [1, 2, 3, 4, 5].map(
    () => (square = facts(game, 'find', { piece: 'knight', square, ...BY_WHITE }).square),
  );
  assert.deepEqual(visited, ['b1', 'g1', 'b8', 'g8', 'b1']);
  assert.equal(
    ask(newGame({ fen: CASTLING }), 'find', { piece: 'queen', color: 'black' }),
    'There is no black queen.',
  );
});

test('the last few moves come oldest first, with their numbers', () => {
  assert.equal(
    ask(gameAfter(ITALIAN), 'recentMoves', { plies: 3 }),
    'Move 2. Black knight from B8 to C6. Move 3. White bishop from F1 to C4. Black bishop from F8 to C5.',
  );
  assert.equal(ask(newGame(), 'recentMoves'), 'No move has been made yet.');
});

test('the diagram is eight lines of eight cells, from either side', () => {
  const game = gameAfter('e4');
  const { lines } = facts(game, 'diagram');
  assert.deepEqual([lines[0], lines[4], lines[6]], ['rnbqkbnr', '----P---', 'PPPP-PPP']);
  assert.deepEqual(
    facts(game, 'diagram', { color: 'black' }).lines,
    lines.map((line) => [...line].reverse().join('')).reverse(),
  );
});

test('a question that lacks its square or piece names the field', () => {
  const game = newGame();
  for (const what of ['attackers', 'moves', 'rank', 'file', 'diagonals', 'nearest']) {
    assert.equal(refused(game, { type: 'ask', what }, 'bad_command').data.field, 'square');
  }
  assert.equal(refused(game, { type: 'ask', what: 'find' }, 'bad_command').data.field, 'piece');
});

test('in random games every answer is whole sentences, changes nothing, and agrees with chessops', () => {
  const random = seededRandom(4);
  const QUESTIONS =
    'turn recentMoves pieces material threats captures attackers moves rank file diagonals nearest find';
  for (const fen of [START, CASTLING, PROMOTION, START, START, START]) {
    const game = newGame({ fen, explain: true });
    const referee = new Referee(game.view().fen);
    for (let view = game.view(); !view.end && view.moves.length < 100; view = game.view()) {
      const [square, by] = [random.pick(SQUARES), random.pick(['white', 'black', undefined])];
      game.setSpeech({
        listener: by ?? 'spectator',
        style: random.pick(['brief', 'normal', 'detailed']),
        files: random.pick(['letters', 'anna', 'nato']),
      });
      view = game.view();
      for (const what of QUESTIONS.split(' '))
        assertSpeakable(ask(game, what, { square, by, piece: 'rook' }));
      assert.deepEqual(game.view(), view);

      const { white, black } = facts(game, 'attackers', { square });
      assert.deepEqual({ white, black }, referee.attackersOf(square));
      const move = random.pick(view.legal);
      const targets = referee.legal
        .filter((it) => it.startsWith(move.slice(0, 2)))
        .map((it) => it.slice(2, 4));
      assert.deepEqual(facts(game, 'moves', { square: move.slice(0, 2) }).to, [
        ...new Set(targets),
      ]);
      referee.play(move);
      for (const { text } of play(game, move).events) assertSpeakable(text);
    }
  }
});
