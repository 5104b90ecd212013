// Clocks, premoves and Chess960 on boards that share a game, and a table's links and seats.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { listSeats, recallGuest, rememberGuest, unlistGuest } from '../../web/online/guests.js';
import { invitationTo, privateLinkTo } from '../../web/online/links.js';
import { Board, FRIENDS, table } from './support/board.js';

const CLOCK = { clock: { seconds: 60, increment: 2 } };

/** White and Black play these in turn, a second apart. */
async function play(boards, moves) {
  for (const move of moves.split(' ')) {
    boards[boards[0].moves.length % 2].type(move);
    await boards[0].after(1);
  }
  for (const board of boards) board.heard();
}

/** A board alone, whose facts go nowhere until the test passes them back. */
function lone(seat, options) {
  const [board, sent] = [new Board(), []];
  const link = board.connect({ seat, send: (fact) => sent.push(fact) }, { ...FRIENDS, ...options });
  for (const [index, move] of ['e2e4', 'e7e5'].entries())
    link.receive({ seq: index + 1, type: 'move', by: index ? 'black' : 'white', move });
  board.heard();
  return { board, link, sent };
}

test("every board has the mover's own reading of their clock", async () => {
  const boards = table(CLOCK);
  await play(boards, 'e4 e5 Nf3 Nc6');
  for (const { scene } of boards)
    assert.deepEqual(scene.view.clock, { white: 61_100, black: 61_100 });
});

test("a flag is reported by its owner's board, or 3 seconds later by the other", async () => {
  for (const [seat, seconds] of Object.entries({ white: 60, black: 63 })) {
    const { board, link, sent } = lone(seat, CLOCK);
    await board.after(seconds - 0.1);
    assert.deepEqual(sent, []);
    await board.after(0.1);
    assert.deepEqual(
      sent.map(({ type, by, move }) => [type, by, move]),
      [['timeUp', seat, undefined]],
    );
    assert.equal(link.receive(sent[0]), true);
    assert.deepEqual([board.scene.view.end, board.scene.view.winner], ['timeout', 'black']);
  }
});

test('a premove is not shared, outlasts an offer, and goes out as the move comes in', async () => {
  const boards = table(CLOCK);
  const [white, black] = boards;
  await play(boards, 'e4 e5');
  assert.match(black.type('Nc6'), /premove/i);
  white.do('offerDraw');
  assert.doesNotMatch(await white.after(1), /premove|C6/i);
  white.type('Nf3');
  assert.match(await black.after(0.2), /G1 to F3.*B8 to C6/);
  for (const { moves, scene } of boards) {
    assert.equal(moves.at(-1), 'b8c6');
    assert.deepEqual([scene.view.premove, scene.view.clock.black], [null, 62_000]);
  }
});

test('a premove that is illegal, refused or overtaken by a snapshot is said to be dropped', async () => {
  const NF3 = { seq: 3, type: 'move', by: 'white', move: 'g1f3' };
  const ways = {
    exd4: ({ link }) => link.receive(NF3),
    Nc6: ({ link }) => link.receive(NF3) && link.refuse(),
    d6({ link }) {
      const other = lone('white', CLOCK).link;
      other.receive(NF3);
      link.restore(other.snapshot());
    },
  };
  for (const [premove, spoil] of Object.entries(ways)) {
    const player = lone('black', CLOCK);
    player.board.type(premove);
    spoil(player);
    assert.match(await player.board.after(0), /premove/i, premove);
    assert.equal(player.board.scene.view.premove, null);
    assert.equal(player.board.moves.length, 3);
  }
});

test('a claim with its move is one fact, and goes again if an offer takes its place', async () => {
  const boards = table({ autoDraw: false, drawClaims: true });
  const [white, black] = boards;
  await play(boards, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
  white.do('offerDraw');
  black.stack.perform('claimDraw', { text: 'Ng8' });
  await black.after(1);
  for (const { moves, scene } of boards)
    assert.deepEqual([moves.length, scene.view.end], [8, 'repetition']);
});

test('boards agree on a Chess960 start, and castle in it', async () => {
  const starts = ['white', 'black'].map((seat) => {
    const board = new Board();
    board.connect({ seat, send() {} }, { variant: 'chess960', seed: 7 });
    assert.match(board.heard(), /Chess960.*rook.*king.*rook/i);
    return board.scene.view.fen;
  });
  assert.equal(starts[0], starts[1]);
  const boards = table({ variant: 'chess960', fen: 'rk5r/p7/8/8/8/8/P7/RK5R w KQkq' });
  await play(boards, 'O-O-O');
  for (const { moves } of boards) assert.deepEqual(moves, ['b1a1']);
});

test("a link takes the server's address for others, or is known to be local", () => {
  const venue = (server, addresses, page = server) => ({
    server,
    addresses,
    invitation: (id) => `${page}?table=${id}`,
  });
  const LAN = 'http://192.168.1.5:8064/';
  for (const host of ['localhost', 'a.localhost', '127.0.0.2', '0.0.0.0', '[::1]', '[::]']) {
    const server = `http://${host}:8064/`;
    assert.equal(invitationTo(venue(server), 'x').isLocal, true, host);
    assert.equal(privateLinkTo(venue(server), 'x', 'a1').isLocal, true, host);
    assert.deepEqual(invitationTo(venue(server, [LAN]), 'x'), {
      address: `${LAN}?table=x`,
      isLocal: false,
    });
    assert.equal(invitationTo(venue(LAN, [], server), 'x').isLocal, true, host);
    assert.equal(invitationTo(venue(server, [], LAN), 'x').isLocal, true, host);
  }
  const embedded = venue('https://localhost.example/chess/', [LAN], 'https://club.example/');
  assert.deepEqual(privateLinkTo(embedded, 'x', 'a1'), {
    address: 'https://localhost.example/chess/?table=x#seat=a1',
    isLocal: false,
  });
});

test('a seat from the first release is listed, gains its notes, and is never deleted by the list', () => {
  const stored = JSON.parse(readFileSync(new URL('../fixtures/seats-1.json', import.meta.url)));
  const { released, noted } = stored;
  for (const [id, entry] of Object.entries({ ...stored, damaged: { token: 1 } }))
    globalThis.window.localStorage.setItem(`earshot-chess.table.${id}`, JSON.stringify(entry));
  const listed = (server) => listSeats(server).map(({ table: id }) => id);
  assert.deepEqual(listed(noted.server), ['released', 'noted']);
  assert.deepEqual(listed('https://chess.example/other/'), ['released']);

  for (const [id, { token }] of Object.entries(stored)) unlistGuest(id, token, true);
  assert.deepEqual(listed(noted.server), []);
  assert.equal(recallGuest('browser', 'noted'), null);
  assert.equal(recallGuest('browser', 'released').token, released.token);

  const upgraded = { ...released, server: noted.server };
  assert.equal(rememberGuest('released', upgraded), 'browser');
  assert.deepEqual(listSeats(noted.server), [{ table: 'released', guest: upgraded }]);
  // A second person in this browser has only their tab.
  assert.equal(rememberGuest('released', noted), 'tab');
  assert.deepEqual(recallGuest('browser', 'released'), upgraded);
});
