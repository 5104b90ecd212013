import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Guest, act, arrive, newToken, playMoves, seatTwo, startCommand } from './guests.js';
import { ask } from './support.js';

const FOOLS_MATE = 'f2f3 e7e5 g2g4 d8h4';
const ENDGAME = '4k3/P7/8/8/8/8/8/4K3 w - - 0 1';

const server = await startCommand(null);
after(async () => assert.deepEqual(await server.stop(), { code: 0, complaints: '' }));

const offer = (guest, accept) => guest.send({ type: 'rematch', game: guest.game, accept });

test('the server says that it has tables, and that it is well', async () => {
  const { body, headers } = await ask(server.url, '/server.json');
  assert.equal(String(body), '{"tables":true}');
  assert.equal(headers['cache-control'], 'no-store');
  const { ok, tables } = await server.get('/health?probe');
  assert.deepEqual([ok, tables], [true, true]);
});

test('a table waits for its second player, and later arrivals watch', async () => {
  const host = await Guest.connect(server, { name: ' \u202eŽeljko\n"Z" ' });
  const opened = await host.create({}, 'black');
  assert.match(opened.table, /^[a-z0-9]{20}$/);
  assert.deepEqual([opened.seat, opened.waiting, opened.game], ['black', true, 1]);
  host.propose({ type: 'resign' });
  assert.equal(await host.refusal(), 'bad_fact');

  const friend = await arrive(server, ` ${opened.table.toUpperCase()}`, { name: 'Ana' });
  const present = { white: true, black: true, watching: 0 };
  const joined = { type: 'presence', event: 'joined', seat: 'white', name: 'Ana', present };
  assert.deepEqual(await host.next(), joined);
  assert.equal((await host.next('table')).waiting, false);
  assert.deepEqual([host.save.white.name, host.save.black.name], ['Ana', 'Željko "Z"']);
  assert.deepEqual(friend.save, host.save);

  await act(friend, 'e2e4', host);
  const watcher = await arrive(server, opened.table);
  assert.deepEqual([watcher.seat, watcher.seq, watcher.save.moves], ['spectator', 1, ['e2e4']]);
  assert.equal((await host.next('presence')).present.watching, 1);
});

test('of two who join at once, one sits and one watches', async () => {
  const { table } = await (await Guest.connect(server)).create();
  const guests = await Promise.all([Guest.connect(server), Guest.connect(server)]);
  await Promise.all(guests.map((guest) => guest.join(table)));
  assert.deepEqual(guests.map(({ seat }) => seat).sort(), ['black', 'spectator']);
});

test('a guest chooses the rules, but not the seats, the seed or consent', async () => {
  const rules = { turnSeconds: 600, earlyWarningSeconds: 20, autoDraw: false, drawClaims: true };
  const others = { players: [{ bot: true }, { bot: true }], seed: 7, locale: 'xx', now: 'x' };
  const { black } = await seatTwo(server, {
    ...rules,
    ...others,
    importConsent: false,
    fen: ENDGAME,
  });
  const { options, white, seed, fen } = black.save;
  assert.deepEqual(options, { ...rules, showCoordinates: true, aids: true, importConsent: true });
  assert.deepEqual([white.bot, seed === 7, fen], [false, false, ENDGAME]);
});

test('what is malformed is refused by name, and the connection goes on', async () => {
  const guest = await Guest.connect(server);
  const create = { type: 'create', token: newToken() };
  const cases = [
    ['{', 'bad_message', /JSON/],
    [null, 'bad_message', /JSON/],
    [{ type: 'constructor' }, 'bad_message', /unknown/],
    [{ ...create, token: 'abc123' }, 'bad_message', /token/],
    [{ ...create, token: [create.token] }, 'bad_message', /token/],
    [{ ...create, name: 'x'.repeat(101) }, 'bad_option', /name/],
    [{ ...create, name: 7 }, 'bad_option', /name/],
    [{ ...create, color: 'green' }, 'bad_option', /color/],
    [{ ...create, options: null }, 'bad_option', /options/],
    [{ ...create, options: { turnSeconds: -1 } }, 'bad_option', /turnSeconds/],
    [{ ...create, options: { fen: '8/8/8/8/8/8/8/8 w - - 0 1' } }, 'bad_option', /king/i],
    [{ ...create, type: 'join' }, 'bad_message', /table/],
    [{ ...create, type: 'join', table: "x' OR 1 --" }, 'no_table', /no such/],
    [{ type: 'fact', game: 1, fact: null }, 'bad_message', /seq/],
    [{ type: 'fact', game: 1, fact: { seq: 1 } }, 'bad_fact', /Join/],
    [{ type: 'rematch', game: 1 }, 'bad_message', /accept/],
  ];
  for (const [message, code, text] of cases) {
    guest.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    const refusal = await guest.next('refused');
    assert.equal(refusal.code, code, JSON.stringify(message));
    assert.match(refusal.text, text);
  }
  guest.person.name = '😀'.repeat(100);
  assert.equal((await guest.create()).type, 'table');
  assert.equal((await guest.create()).code, 'bad_message');
  guest.person.token = newToken();
  assert.equal((await guest.join()).code, 'bad_message');
});

test('nobody acts for another, keeps the time or breaks the rules', async () => {
  const { white, black, table } = await seatTwo(server, { turnSeconds: 600 });
  const watcher = await arrive(server, table);
  await Promise.all([white.drain(), black.drain()]);
  const cases = [
    [black, { type: 'move', by: 'white', move: 'e2e4' }],
    [black, { type: 'move', move: 'e2e4' }],
    [black, { type: 'resign', by: 'white' }],
    [watcher, { type: 'resign', by: 'white' }],
    [watcher, { type: 'resign' }],
    [white, { type: 'timeUp', move: 'e2e4' }],
    [white, { type: 'tick', now: 1e9 }],
    [white, { type: 'square', square: 'e2', move: 'e2e4' }],
    [white, { type: 'move', move: 'e2e5' }],
    [white, { type: 'move', move: ['e2e4'] }],
    [white, { type: 'answer', accept: true }],
    [white, { type: 'requestUndo', plies: 'all' }],
  ];
  for (const [guest, fact] of cases) {
    guest.propose(fact);
    assert.equal(await guest.refusal(), 'bad_fact', JSON.stringify(fact));
  }
  const fact = await act(white, { type: 'move', move: 'e2e4', now: 1e9, extra: 1 }, black, watcher);
  assert.deepEqual(fact, { seq: 1, type: 'move', by: 'white', move: 'e2e4', timeLeft: 600_000 });
});

test('a repeated or overtaken fact is ignored, and a sender that is ahead is set right', async () => {
  const { white, black } = await seatTwo(server);
  white.propose({ type: 'move', move: 'e2e4' });
  await act(white, 'e2e4', black);
  black.propose({ type: 'resign', seq: 1 });
  black.send({ type: 'fact', game: 2, fact: { type: 'resign', by: 'black', seq: 2 } });
  assert.deepEqual([await black.drain(), await white.drain()], [[], []]);
  black.propose({ type: 'resign', seq: 5 });
  await black.next('table');
  assert.deepEqual([black.seq, black.save.moves, black.save.end], [1, ['e2e4'], null]);
});

test("an import needs the opponent's consent", async () => {
  const { white, black } = await seatTwo(server);
  await act(white, { type: 'importFen', fen: ENDGAME }, black);
  white.propose({ type: 'answer', accept: true });
  assert.equal(await white.refusal(), 'bad_fact');
  await white.join();
  assert.notEqual(white.save.fen, ENDGAME);
  await act(black, { type: 'answer', accept: true }, white);
  assert.equal((await act(white, 'a7a8n', black)).move, 'a7a8n');
});

test('a person comes with their first connection and goes with their last', async () => {
  const { white, black, table } = await seatTwo(server);
  const heard = async () => {
    const { event, seat, name, present } = await white.next('presence');
    return [event, seat, name, present.black, present.watching];
  };
  const tab = await arrive(server, table, { ...black.person, name: 'Other' });
  await act(white, 'e2e4', black, tab);
  await black.leave();
  await act(tab, 'e7e5', white);
  await tab.leave();
  assert.deepEqual(await heard(), ['left', 'black', 'Boris', false, 0]);
  const watcher = await arrive(server, table, { name: 'Cveta' });
  assert.deepEqual(await heard(), ['joined', 'spectator', 'Cveta', false, 1]);
  await watcher.leave();
  assert.deepEqual(await heard(), ['left', 'spectator', 'Cveta', false, 0]);
  await arrive(server, table, watcher.person);
  assert.deepEqual(await heard(), ['returned', 'spectator', 'Cveta', false, 1]);
  const back = await arrive(server, table, black.person);
  assert.deepEqual(await heard(), ['returned', 'black', 'Boris', true, 1]);
  assert.deepEqual([back.seat, back.save.moves], ['black', ['e2e4', 'e7e5']]);
  await back.join();
  assert.deepEqual([await back.drain(), await white.drain()], [[], []]);
});

test('a rematch needs an end and both players, and swaps the colours', async () => {
  const { white, black, table } = await seatTwo(server, { aids: false });
  offer(white, true);
  assert.equal(await white.refusal(), 'bad_fact');
  await playMoves(white, black, FOOLS_MATE);
  const say = async (guest, accept) => {
    offer(guest, accept);
    for (const hearer of [white, black])
      assert.deepEqual(await hearer.next(), { type: 'rematch', by: guest.seat, accept });
  };
  await say(white, true);
  await say(black, false);
  await say(black, true);
  await say(black, false);
  await say(white, true);
  offer(white, true);
  assert.deepEqual(await white.drain(), []);

  const watcher = await arrive(server, table);
  assert.equal((await watcher.join()).rematch, 'white');
  offer(watcher, true);
  assert.equal(await watcher.refusal(), 'bad_fact');
  await Promise.all([white.drain(), black.drain()]);
  offer(black, true);
  for (const guest of [white, black, watcher]) assert.equal((await guest.next('table')).game, 2);
  assert.deepEqual([white.seat, black.seat, white.seq], ['black', 'white', 0]);
  assert.deepEqual([white.save.white.name, white.save.options.aids], ['Boris', false]);
  await act(black, 'd2d4', white, watcher);
});

for (const request of [{ type: 'requestUndo' }, { type: 'importFen', fen: ENDGAME }]) {
  test(`an accepted ${request.type} after the end drops the offer of a rematch`, async () => {
    const { white, black } = await seatTwo(server);
    await playMoves(white, black, FOOLS_MATE);
    offer(black, true);
    await Promise.all([white.next('rematch'), black.next('rematch')]);
    await act(white, request, black);
    assert.equal((await white.join()).rematch, 'black');
    await act(black, { type: 'answer', accept: true }, white);
    assert.equal((await white.join()).rematch, null);
  });
}
