// What passes between the real game and whatever covers it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { BOT, Board, FRIENDS, table } from './support/board.js';

const TIMED = { ...FRIENDS, turnSeconds: 15 };
const COVERS = {
  'the scratch board': (board) => board.do('scratch'),
  'a look back': (board) => board.do('stepBack'),
  'a replay': (board) => board.replay('1. d4 d5 *'),
  'a puzzle': (board) => board.puzzle(),
  'the scratch board over a puzzle': (board) => board.puzzle() + board.do('scratch'),
};
const leave = (board) => board.do(board.offers('leaveReplay') ? 'leaveReplay' : 'scratch');

async function afterOneMove(options) {
  const boards = table(options);
  boards[0].type('e4');
  for (const board of boards) await board.after(0.2);
  return boards;
}

for (const [name, open] of Object.entries(COVERS)) {
  describe(`under ${name}`, () => {
    test('a request is heard, shown and answered', async () => {
      const [north, south] = await afterOneMove();
      open(south);
      north.do('offerDraw');
      const asked = 'In the real game: North offers a draw. Press Y to accept or N to decline.';
      assert.equal(await south.after(0.2), asked);
      assert.equal(south.scene.prompt.text, 'North offers a draw.');
      south.do('decline');
      assert.equal(await south.after(0.2), 'In the real game: You declined the draw offer.');
      assert.equal(south.scene.prompt, null);
      assert.notEqual(south.stack.top, south.stack.game);
    });

    test('a request that still waits is mentioned on coming back', async () => {
      const [north, south] = await afterOneMove();
      open(south);
      north.do('requestUndo');
      await south.after(0.2);
      assert.match(leave(south), /^Back to the real game.*North asks to undo.*N to decline\.$/);
    });

    test('an online turn runs out, and can be asked about', async () => {
      const [, south] = await afterOneMove({ turnSeconds: 15 });
      open(south);
      await south.after(4);
      assert.equal(south.do('time'), 'In the real game: You have 11 seconds left.');
      assert.match(await south.after(12), /5 seconds left\. In the real game: Your time is up/);
      assert.equal(south.moves.length, 2);
    });

    test("nothing is offered or done that is the real game's", () => {
      const board = Board.playing({ ...FRIENDS, drawClaims: true, autoDraw: false });
      board.type('e4');
      const before = board.stack.game.view;
      open(board);
      for (const id of ['resign', 'offerDraw', 'claimDraw']) {
        assert.equal(board.offers(id), false, id);
        assert.match(board.do(id), /scratch board|earlier position|a replay|an exercise/, id);
      }
      assert.equal(board.offers('requestUndo'), name.includes('scratch'));
      assert.deepEqual([board.stack.game.view, board.dialog], [before, null]);
    });
  });
}

describe('an offline timer', () => {
  for (const cause of ['tab', 'dialog', 'form']) {
    test(`waits while the player is away by a ${cause}`, async () => {
      const board = Board.playing(TIMED);
      await board.after(4);
      board.stack.setAway(cause, true);
      assert.equal(await board.after(60), '');
      assert.equal(board.scene.seats.view.pausedWith, 11_000);
      board.stack.setAway(cause, false);
      assert.equal(await board.after(10.9), 'North has 5 seconds left.');
      assert.match(await board.after(0.1), /^Time is up/);
    });
  }

  test('runs on behind a question of the game', async () => {
    const board = Board.playing(TIMED);
    board.do('resign');
    assert.match(await board.after(15), /Time is up/);
    assert.match(board.answer(true), /^North resigns/);
  });

  test('waits under a replay or a puzzle, and says what it has left', async () => {
    for (const open of [COVERS['a replay'], COVERS['a puzzle']]) {
      const board = Board.playing(TIMED);
      open(board);
      assert.equal(await board.after(60), '');
      assert.equal(board.do('time'), 'In the real game: North has 15 seconds left.');
      assert.equal(leave(board), 'Back to the real game. North to move.');
      assert.match(await board.after(15), /Time is up/);
      board.close();
    }
  });

  test('runs on under the scratch board, and is heard there', async () => {
    const board = Board.playing(TIMED);
    board.do('scratch');
    assert.equal(await board.after(10), 'In the real game: North has 5 seconds left.');
    assert.match(await board.after(5), /^In the real game: Time is up.*North moves/);
    assert.equal(board.do('turn'), 'Scratch: White to move.');
    assert.match(board.do('scratch'), /South to move/);
  });
});

test('a waiting request is mentioned on coming back from a dialog or the form', async () => {
  const [north, south] = await afterOneMove();
  north.do('offerDraw');
  await south.after(0.2);
  for (const cause of ['dialog', 'form']) {
    south.stack.setAway(cause, true);
    south.stack.setAway(cause, false);
    assert.match(await south.after(0), /^North offers a draw\. Press Y/);
  }
  north.stack.setAway('dialog', true);
  north.heard();
  north.stack.setAway('dialog', false);
  assert.equal(await north.after(0), '');
});

test('an undo ends a look back, whose position may be gone', async () => {
  const [north, south] = await afterOneMove();
  south.do('stepBack');
  north.do('requestUndo');
  await south.after(0.2);
  south.do('accept');
  assert.equal(await south.after(0.2), 'Back to the real game. Move undone. North to move.');
  assert.equal(south.stack.top, south.stack.game);
});

test('a question about resigning goes when the game has ended', async () => {
  const [north, south] = await afterOneMove();
  south.do('resign');
  north.do('resign');
  north.answer(true);
  assert.equal(await south.after(0.2), 'North resigns. You win.');
  assert.equal(south.dialog, null);
});

test('between friends the one who moved asks for the undo, and the other answers', () => {
  const board = Board.playing();
  board.type('e4');
  assert.match(board.do('requestUndo'), /^North asks to undo the last move/);
  assert.equal(board.do('decline'), 'South declined the undo request.');
  assert.match(board.do('offerDraw'), /^South offers/);
});

test('a spectator is offered only what a spectator can do', async () => {
  const [north, , watcher] = await afterOneMove();
  north.do('offerDraw');
  await watcher.after(0.2);
  const refusing = ['resign', 'offerDraw', 'requestUndo', 'hint', 'review', 'accept', 'cancel'];
  assert.deepEqual(refusing.filter(watcher.offers, watcher), []);
  assert.equal(watcher.scene.prompt, null);
  assert.match(watcher.do('resign'), /You are watching/);
  assert.ok(['scratch', 'threats', 'stepBack', 'flip'].every(watcher.offers, watcher));
});

describe('aids', () => {
  test('that are off stay off on every board that could help', async () => {
    const board = Board.playing({ ...BOT, aids: false }, { replyPause: 5 });
    board.type('e4');
    for (const open of [COVERS['the scratch board'], COVERS['a look back']].concat((each) =>
      each.replay('1. e4 *'),
    )) {
      open(board);
      assert.deepEqual(['threats', 'hint', 'review'].filter(board.offers, board), []);
      assert.match(board.do('threats'), /Aids are off/);
      assert.match(await board.ask('hint'), /Aids are off/);
      leave(board);
    }
  });

  test('are allowed on a board that has nothing to do with the game', async () => {
    const board = Board.playing({ ...FRIENDS, aids: false });
    board.type('e4');
    board.replay('1. d4 *');
    assert.match(board.do('threats'), /danger/);
    assert.match(await board.ask('hint'), /again for more/);
  });

  test('at an online table are for an exercise, and not where any position can be made', async () => {
    const [north] = await afterOneMove();
    north.replay('1. d4 *');
    for (const id of ['hint', 'review']) assert.match(await north.ask(id), /not agreed/);
    assert.match(north.puzzle(), /online game goes on.*Puzzle/);
    assert.match(await north.ask('hint'), /again for more/);
    north.do('scratch');
    assert.match(await north.ask('hint'), /not agreed/);
  });
});

test('a closed link offers nothing that needs the opponent', () => {
  const [north] = table();
  north.link.close();
  assert.deepEqual(['resign', 'offerDraw', 'requestUndo', 'hint'].filter(north.offers, north), []);
});
