import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accepted, assertHas, assertThrowsCode } from '../support/checks.js';
import { eventOf, eventTypes, said } from '../support/events.js';
import { ask, click, gameAfter, newGame, play } from '../support/play.js';
import { BEFORE_EN_PASSANT, CASTLING, FOOLS_MATE, PROMOTION, START } from '../support/positions.js';

const heard = (moves, options) => said(play(newGame({ listener: 'white', ...options }), moves));

test('the mover hears "You", and everyone else the name', () => {
  assert.equal(heard('e4'), 'You move pawn from E2 to E4.');
  assert.equal(heard('e4 Nf6'), 'South moves knight from G8 to F6.');
  for (const listener of ['black', 'both', 'spectator']) {
    assert.equal(heard('e4', { listener }), 'North moves pawn from E2 to E4.');
  }
});

test('without coordinates a move names only its piece', () => {
  assert.equal(heard('e4', { showCoordinates: false }), 'You move a pawn.');
  assert.equal(heard('e4 Nf6', { showCoordinates: false }), 'South moves a knight.');
});

for (const showCoordinates of [true, false]) {
  const style = showCoordinates ? 'with coordinates' : 'without coordinates';

  test(`a capture names the captured piece ${style}`, () => {
    const text = heard('e4 Nf6 e5 a6 exf6', { showCoordinates });
    assert.match(text, /pawn.*knight/);
    assert.equal(/F6/.test(text), showCoordinates);
  });

  test(`castling names its side ${style}`, () => {
    assert.match(heard('O-O', { fen: CASTLING, showCoordinates }), /^You castle king ?side/);
    assert.match(
      heard('O-O O-O-O', { fen: CASTLING, showCoordinates }),
      /^South castles queen ?side/,
    );
  });

  test(`en passant names the square that emptied ${style}`, () => {
    const text = heard(`${BEFORE_EN_PASSANT} exd6`, { showCoordinates });
    assert.match(text, /en passant/i);
    assert.match(text, /D5/);
  });

  test(`the last move is repeated with its squares in a game ${style}`, () => {
    assert.match(
      ask(gameAfter('e4 Nf6', { showCoordinates }), 'lastMove'),
      /South.*knight.*G8.*F6/,
    );
  });
}

test('the order is the move, what it captured, the promotion, and check', () => {
  const reply = play(newGame({ fen: '1n5k/P7/8/8/8/8/8/4K3 w' }), 'axb8=R');
  assert.deepEqual(eventTypes(reply), ['move', 'promotion', 'check']);
  assert.match(said(reply), /A7.*B8.*knight.*rook.*check/is);
});

test('check has a sound, and data on who is in check from where', () => {
  const { sound, data } = eventOf(play(newGame(), 'e4 f5 Qh5'), 'check');
  const checkers = [{ color: 'white', piece: 'queen', square: 'h5' }];
  assertHas({ sound, ...data }, { sound: 'check', color: 'black', checkers });
});

test('the winner hears "You win", and the loser the name', () => {
  assert.match(heard(FOOLS_MATE, { listener: 'black' }), /checkmate.*You win/is);
  assert.match(heard(FOOLS_MATE, { listener: 'white' }), /checkmate.*South wins/is);
});

test('a spectator and a shared keyboard never hear "You"', () => {
  for (const listener of ['spectator', 'both']) {
    const game = newGame({ listener, turnSeconds: 15 });
    const replies = [
      { events: game.startEvents },
      play(game, 'e4 f5 Qh5'),
      accepted(game, { type: 'offerDraw', by: 'white' }),
      accepted(game, { type: 'tick', now: 10_000 }),
      accepted(game, { type: 'tick', now: 15_000 }),
      accepted(game, { type: 'ask', what: 'status' }),
      accepted(game, { type: 'resign', by: 'black' }),
    ];
    assert.doesNotMatch(replies.map(said).join(' '), /\byour?\b/i);
  }
});

test('the facts of an event are the same for every listener', () => {
  const facts = (listener) =>
    play(newGame({ listener }), FOOLS_MATE).events.map((event) => event.data);
  for (const listener of ['white', 'black', 'spectator'])
    assert.deepEqual(facts(listener), facts('both'));
});

const MOVE_SOUNDS = [
  ['movePawn', START, 'e4'],
  ['moveKnight', START, 'Nf3'],
  ['moveBishop', START, 'e4 e5 Bc4'],
  ['moveRook', CASTLING, 'Rb1'],
  ['moveQueen', START, 'e4 e5 Qe2'],
  ['moveKing', CASTLING, 'Kd1'],
  ['capture', START, 'e4 d5 exd5'],
  ['capture', START, `${BEFORE_EN_PASSANT} exd6`],
  ['castle', CASTLING, 'O-O'],
];

test('each kind of move has its sound', () => {
  for (const [sound, fen, moves] of MOVE_SOUNDS) {
    assert.equal(eventOf(play(newGame({ fen }), moves), 'move').sound, sound, moves);
  }
});

test('a move event holds its facts', () => {
  assertHas(eventOf(play(newGame({ fen: PROMOTION }), 'a7b8r'), 'move').data, {
    color: 'white',
    move: 'a7b8r',
    san: 'axb8=R',
    piece: 'pawn',
    from: 'a7',
    to: 'b8',
    captured: 'knight',
    promotion: 'rook',
  });
});

test('the listener can change in the middle of a game', () => {
  const game = gameAfter('e4', { listener: 'white' });
  game.setSpeech({ listener: 'black' });
  assert.match(ask(game, 'lastMove'), /North moves/);
  assert.match(said(play(game, 'e5')), /^You move/);
});

test('a bad change of speech is refused whole', () => {
  const game = newGame({ listener: 'white' });
  assertThrowsCode(() => game.setSpeech({ listener: 'nobody' }), 'bad_option');
  assertThrowsCode(() => game.setSpeech({ listener: 'black', locale: 7 }), 'bad_option');
  assert.match(said(play(game, 'e4')), /^You move/);
});

test('the board is read from rank 8 to rank 1, with king and knight told apart', () => {
  const text = ask(newGame({ fen: 'k6n/8/8/8/8/8/P7/6NK w' }), 'board');
  assert.deepEqual(text.match(/\b\d\b/g), [...'87321']);
  assert.match(text, /black king.*knight.*white pawn.*white knight.*king/is);
});

test('the status gives the colours, whose turn it is and the move number', () => {
  const text = ask(gameAfter('e4 e5 Nf3'), 'status');
  assert.match(text, /North\b[^.]*white.*South\b[^.]*black.*South/is);
  assert.match(text, /move 2\b/i);
  assert.doesNotMatch(text, /check|draw|undo/i);
});

test('the status tells of check, of a pending request, and of the ending', () => {
  const game = gameAfter('e4 f5 Qh5');
  accepted(game, { type: 'offerDraw', by: 'black' });
  assert.match(ask(game, 'status'), /check.*draw/is);
  assert.match(ask(gameAfter(FOOLS_MATE), 'status'), /checkmate/i);
});

test('asking for the last move before any says that there is none', () => {
  assert.match(ask(newGame(), 'lastMove'), /\bno\b/i);
});

test('a question changes nothing, whoever asks it', () => {
  const game = gameAfter('e4');
  const { view } = click(game, 'e7');
  for (const what of ['board', 'status', 'time', 'lastMove']) {
    for (const by of ['white', 'black', undefined]) {
      const reply = accepted(game, { type: 'ask', what, by });
      assert.deepEqual([eventTypes(reply), reply.view], [[what], view]);
    }
  }
});

test('the record numbers the moves from the position, and can start at any ply', () => {
  const game = gameAfter('O-O-O O-O a6', { fen: CASTLING.replace('w KQkq - 0 1', 'b KQkq - 0 9') });
  const brief = ({ number, color, move, san }) => `${number} ${color} ${move} ${san}`;
  assert.deepEqual(game.record().map(brief), [
    '9 black e8c8 O-O-O',
    '10 white e1g1 O-O',
    '10 black a7a6 a6',
  ]);
  assert.deepEqual(game.record(2), game.record().slice(2));
  assert.deepEqual(game.record(3), []);
  assert.match(game.record(2)[0].text, /Black pawn from A7 to A6/);
});
