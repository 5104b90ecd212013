// EARSHOT_KILLS sets the number of kills, and EARSHOT_SEED their moments and the moves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { engine } from '../support/engine.js';
import { seededRandom } from '../support/random.js';
import { CURRENT, Guest, newToken, startCommand } from './guests.js';
import { scratchFolder } from './support.js';

const KILLS = Number(process.env.EARSHOT_KILLS ?? 4);
const SEED = Number(process.env.EARSHOT_SEED ?? 1);
const PAIRS = 8;
const LONGEST_RUN_MILLISECONDS = 300;
/** Every so many runs, one is long enough for a thinking player to use whole seconds. */
const LONG_RUN = { every: 4, milliseconds: 2000 };
const CLOCK = { seconds: 3600, increment: 2 };
const NO_TIMES = { timeLeft: 0, clock: 0 };
const LIMITS = { messagesPerSecond: 100_000 };

/** The next message but for news of people and clocks, or null once the connection is lost. */
async function nextFact(guest) {
  for (;;) {
    const message = await guest.next();
    assert.notEqual(message?.type, 'refused', message?.text);
    if (!message || message.type === 'fact') return message?.fact ?? null;
  }
}

function clocksIn(save) {
  const game = engine.loadGame(JSON.stringify(save));
  const { clock } = game.view();
  game.close();
  return clock;
}

/** Two players, and their own account of one game. */
class Game {
  board = engine.newGame();
  /** Sent, and not yet acknowledged to either player. */
  pending = null;
  /** Each player's clock, as the server last told it. */
  clocks = null;
  /** When that was asked for, and when the server was killed. */
  toldAt = 0;
  killedAt = 0;

  /** With clocks, or else with a turn timer and the first protocol. */
  constructor(hasClocks) {
    const person = () => ({ token: newToken(), ...(hasClocks && CURRENT) });
    this.people = { white: person(), black: person() };
    this.options = hasClocks ? { clock: CLOCK } : { turnSeconds: 3600 };
  }

  /** Connects both, and checks the server's account. False if the server has gone. */
  async resume(server, tally) {
    const connecting = Object.values(this.people).map((person) => Guest.connect(server, person));
    const [white, black] = await Promise.all(connecting).catch(() => []);
    if (!white) return false;
    this.table ??= (await white.create(this.options))?.table;
    if (!this.table) return false;
    // A spectator starts no clock, so sees them as the last run left them.
    const watcher = await Guest.connect(server, CURRENT).catch(() => null);
    if (this.clocks && !(await watcher?.join(this.table))) return false;
    if (this.clocks) this.checkClocks(watcher.save, tally);
    await watcher?.leave();
    const askedAt = performance.now();
    if (!white.table && !(await white.join(this.table))) return false;
    if (!(await black.join(this.table))) return false;
    [this.clocks, this.toldAt] = [black.save.end ? null : clocksIn(black.save), askedAt];
    assert.deepEqual([white.seat, black.seat], ['white', 'black']);
    this.guests = { white, black };

    const { moves } = this.board.view();
    const wasStored = this.pending && black.seq === this.pending.seq;
    assert.deepEqual(black.save.moves, wasStored ? [...moves, this.pending.move] : moves);
    assert.equal(black.seq, black.save.moves.length);
    if (wasStored) {
      // A repeat of a move that did count must change nothing.
      this.send();
      this.accept();
      tally.storedUnheard++;
    } else if (this.pending) tally.sentAgain++;
    return true;
  }

  checkClocks(save, tally) {
    const { turn, moves } = this.board.view();
    const found = clocksIn(save);
    const used = Math.max(0, this.killedAt - this.toldAt);
    for (const color of ['white', 'black']) {
      const lost = this.clocks[color] - found[color];
      const hasRun = color === turn || save.moves.length > moves.length;
      // Nobody is charged for more than the time until the kill.
      assert.ok(hasRun ? lost <= used + 1 : lost === 0, `${color} lost ${lost} of ${used} ms.`);
      if (color === turn && !this.pending && moves.length >= 2 && !save.end)
        tally.mostGivenBack = Math.max(tally.mostGivenBack, Math.round(used - lost));
    }
  }

  /** True at the end of the game, and false if the server goes first. */
  async play(random, tally, lastPly) {
    for (let view = this.board.view(); !view.end; view = this.board.view()) {
      const { moves, turn: by, legal } = view;
      if (moves.length >= lastPly) return false;
      const sentAt = performance.now();
      this.pending ??= { seq: moves.length + 1, type: 'move', by, move: random.pick(legal) };
      this.send();
      const heard = await Promise.all(Object.values(this.guests).map(nextFact));
      for (const fact of heard)
        if (fact) assert.deepEqual({ ...fact, ...NO_TIMES }, { ...this.pending, ...NO_TIMES });
      if (heard.some(Boolean)) {
        if (this.clocks) this.clocks[by] = heard.find(Boolean).clock ?? this.clocks[by];
        this.toldAt = sentAt;
        this.accept();
        tally.acknowledged++;
      }
      if (!heard.every(Boolean)) return false;
    }
    this.clocks = null;
    await this.leave();
    return true;
  }

  send() {
    this.guests[this.pending.by].send({ type: 'fact', game: 1, fact: this.pending });
  }

  accept() {
    assert.ok(this.board.send({ type: 'move', by: this.pending.by, text: this.pending.move }).ok);
    this.pending = null;
  }

  leave() {
    return Promise.all(Object.values(this.guests).map((guest) => guest.leave()));
  }
}

test(`${KILLS} kills lose no acknowledged move and no time, and double none`, async (context) => {
  const data = scratchFolder();
  const moments = seededRandom(SEED);
  const tally = { acknowledged: 0, storedUnheard: 0, sentAgain: 0, mostGivenBack: 0 };
  const pairs = Array.from({ length: PAIRS }, (_, index) => ({
    games: [new Game(index % 4 < 3)],
    // One pair thinks for ever about its third move.
    lastPly: index === 0 ? 4 : Infinity,
    random: seededRandom(1000 * SEED + index),
  }));

  async function playOn({ games, random, lastPly }, server) {
    while (await games.at(-1).play(random, tally, lastPly)) {
      games.push(new Game(Boolean(games[0].options.clock)));
      if (!(await games.at(-1).resume(server, tally))) return;
    }
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const server = await startCommand(null, { data, limits: LIMITS });
    try {
      for (const { games } of pairs) assert.ok(await games.at(-1).resume(server, tally));
      const isLong = kill % LONG_RUN.every === 1;
      const length = moments.below(LONGEST_RUN_MILLISECONDS) + isLong * LONG_RUN.milliseconds;
      const killing = sleep(length).then(async () => {
        const stopped = await server.stop('SIGKILL');
        for (const { games } of pairs) for (const game of games) game.killedAt = performance.now();
        return stopped;
      });
      const [{ complaints }] = await Promise.all([
        killing,
        ...pairs.map((pair) => playOn(pair, server)),
      ]);
      assert.equal(complaints, '');
    } finally {
      await server.stop('SIGKILL');
    }
  }

  const server = await startCommand(context, { data });
  const games = pairs.flatMap((pair) => pair.games);
  for (const game of games) {
    assert.ok(await game.resume(server, tally));
    await game.leave();
  }
  assert.ok(tally.acknowledged > 0);
  context.diagnostic(JSON.stringify({ kills: KILLS, games: games.length, ...tally }));
});
