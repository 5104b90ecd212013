// EARSHOT_KILLS sets the number of kills, and EARSHOT_SEED their moments and the moves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { engine } from '../support/engine.js';
import { seededRandom } from '../support/random.js';
import { Guest, newToken, startCommand } from './guests.js';
import { scratchFolder } from './support.js';

const KILLS = Number(process.env.EARSHOT_KILLS ?? 4);
const SEED = Number(process.env.EARSHOT_SEED ?? 1);
const PAIRS = 8;
const LONGEST_RUN_MILLISECONDS = 300;
const LIMITS = { messagesPerSecond: 100_000 };

/** The next message but for news of people and clocks, or null once the connection is lost. */
async function nextFact(guest) {
  for (;;) {
    const message = await guest.next();
    assert.notEqual(message?.type, 'refused', message?.text);
    if (!message || message.type === 'fact') return message?.fact ?? null;
  }
}

/** Two players, and their own account of one game. */
class Game {
  people = { white: { token: newToken() }, black: { token: newToken() } };
  board = engine.newGame();
  /** Sent, and not yet acknowledged to either player. */
  pending = null;

  /** Connects both, and checks the server's account. False if the server has gone. */
  async resume(server, tally) {
    const connecting = Object.values(this.people).map((person) => Guest.connect(server, person));
    const [white, black] = await Promise.all(connecting).catch(() => []);
    if (!white) return false;
    this.table ??= (await white.create({ turnSeconds: 3600 }))?.table;
    if (!this.table || (!white.table && !(await white.join(this.table)))) return false;
    if (!(await black.join(this.table))) return false;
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

  /** True at the end of the game, and false if the server goes first. */
  async play(random, tally) {
    for (let view = this.board.view(); !view.end; view = this.board.view()) {
      const { moves, turn: by, legal } = view;
      this.pending ??= { seq: moves.length + 1, type: 'move', by, move: random.pick(legal) };
      this.send();
      const heard = await Promise.all(Object.values(this.guests).map(nextFact));
      for (const fact of heard)
        if (fact) assert.deepEqual({ ...fact, timeLeft: 0 }, { ...this.pending, timeLeft: 0 });
      if (heard.some(Boolean)) {
        this.accept();
        tally.acknowledged++;
      }
      if (!heard.every(Boolean)) return false;
    }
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

test(`no acknowledged move is lost or doubled by ${KILLS} kills`, async (context) => {
  const data = scratchFolder();
  const moments = seededRandom(SEED);
  const tally = { acknowledged: 0, storedUnheard: 0, sentAgain: 0 };
  const pairs = Array.from({ length: PAIRS }, (_, index) => ({
    games: [new Game()],
    random: seededRandom(1000 * SEED + index),
  }));

  async function playOn({ games, random }, server) {
    while (await games.at(-1).play(random, tally)) {
      games.push(new Game());
      if (!(await games.at(-1).resume(server, tally))) return;
    }
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const server = await startCommand(null, { data, limits: LIMITS });
    try {
      for (const { games } of pairs) assert.ok(await games.at(-1).resume(server, tally));
      const killing = sleep(moments.below(LONGEST_RUN_MILLISECONDS)).then(() =>
        server.stop('SIGKILL'),
      );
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
