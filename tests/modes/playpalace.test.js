// A board at PlayPalace's table, on recordings of its server.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Follower } from '../../web/playpalace/follower.js';
import { Playback, recording } from '../support/playpalace.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';
import { Board, text } from './support/board.js';
import { wait } from './support/world.js';

const MATE = ['mate-and-timer', { white: 'Anna325', black: 'Boba325' }];
const TIMED = ['mate-and-timer', { white: 'Bobb325', black: 'Annb325' }];
const OFFERS = ['offers-and-undo', { white: 'North', black: 'South' }];
const GAME =
  'e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 d6c7 a5a4 c7b8n a8b8 g1f3 h7h6 f1c4 h6h5 e1g1 h5h4 f3e5 h4h3 c4f7'.split(
    ' ',
  );

/** One user, whose own client notes what it is given. */
class User {
  board = new Board();
  delivered = [];

  constructor([name, table], user, more) {
    this.server = new Playback(name, { ...table, user, ...more });
    this.client = {
      username: user,
      text,
      send: (packet) => {
        const answers = this.server.answer(packet);
        setTimeout(() => answers.forEach((answer) => this.follower.receive(answer)), 30);
      },
      deliver: (packet) => this.delivered.push(packet),
      openBoard: async (transport, from, locale) => {
        this.locale = locale;
        return this.board.connect(transport, from);
      },
      loseBoard: () => (this.isLost = true),
    };
  }

  get menu() {
    return this.delivered.findLast(({ type }) => type === 'menu');
  }

  /** What the client itself has said of the game. */
  get aloud() {
    const spoken = this.delivered.filter((each) => each.type === 'speak' && !each.muted);
    return spoken.filter(({ buffer }) => buffer !== 'activity').map((each) => each.text);
  }

  /** Plays the recording until the board has said this, and gives all that it has said on the way. */
  async until(pattern) {
    const news = [];
    while (!pattern.test(news.join(' '))) {
      assert.ok(!this.server.isOver, `${pattern} was never said, only: ${news.join(' ')}`);
      for (const packet of this.server.next()) {
        if (/^game_chess\/mus/.test(packet.name)) this.follower ??= new Follower(this.client);
        this.follower?.receive(packet);
      }
      news.push(await this.board.after(0.5));
    }
    return news.filter(Boolean).join(' ');
  }
}

describe('at PlayPalace', NEEDS_SHARED_DATA, () => {
  for (const [name, person] of [
    ['Anna325', 'white'],
    ['Boba325', 'black'],
    ['Spec325', null],
  ]) {
    test(`${person ?? 'a spectator'} hears each move of a game to mate once`, async () => {
      const user = new User(MATE, name);
      const heard = await user.until(/Checkmate/);
      const told = [...heard.matchAll(/from (\w\d) to (\w\d)/g)].map(([, ...ends]) =>
        ends.join(''),
      );
      assert.deepEqual(
        told,
        GAME.map((move) => move.slice(0, 4).toUpperCase()),
      );
      assert.deepEqual([user.board.moves, user.board.stack.game.person], [GAME, person]);
      assert.deepEqual(user.aloud, []);
      assert.ok(!user.delivered.some(({ name: sound }) => /move|capture|checkmate/.test(sound)));
      assert.ok(user.delivered.some((each) => each.muted && /e2 to e4/.test(each.text)));
      assert.match(heard, /took over from the bot/);
      assert.equal(user.menu.menu_id, 'game_over');
      assert.equal(user.board.archive.list().length, 1);
    });
  }

  test('moves go out as the clicks that the server took', async () => {
    const user = new User(MATE, 'Anna325');
    await user.until(/Your turn/);
    for (const move of GAME.filter((_, ply) => ply % 2 === 0)) {
      user.board.type(move);
      await wait();
      await user.until(/Boba325 moves|Checkmate/);
    }
    const recorded = recording(MATE[0])
      .filter(({ user: name, dir }) => name === 'Anna325' && dir === 'out')
      .map(({ packet }) => packet)
      .filter(({ selection_id: id }) => /^(square|promote)_/.test(id));
    assert.deepEqual(user.server.sent, recorded);
  });

  test('offers are answered, a faulty undo is taken and told, and a resignation ends it', async () => {
    const north = new User(OFFERS, 'North');
    await north.until(/South offers a draw\. Press Y/);
    assert.deepEqual(
      north.menu.items.map(({ id }) => id),
      ['accept_draw', 'decline_draw', 'leave_game'],
    );
    north.board.do('decline');
    assert.equal(await north.until(/\w/), 'You declined the draw offer.');
    await north.until(/South asks to undo the last move\. Press Y/);
    north.board.do('accept');
    assert.match(
      await north.until(/\w/),
      /^The server has set a new position\. Your turn\. .*undo/,
    );
    assert.equal(north.board.scene.view.labels.b8, 'B8: white queen');
    assert.equal(await north.until(/\w/), 'South resigns. You win.');
    assert.deepEqual(
      north.server.sent.map(({ selection_id: id }) => id),
      ['decline_draw', 'accept_undo'],
    );
  });

  test("in Serbian, the one who asks hears the server's own words", async () => {
    const south = new User(OFFERS, 'South', { labels: ['Beli', 'Crni'] });
    assert.match(await south.until(/odbija remi/), /Predlažete remi\. North odbija remi\.$/);
    assert.equal(south.locale, 'sr');
    assert.match(await south.until(/resign/), /You resign\. North wins\.$/);
  });

  test('the timer is the server’s: asked for, warned of, and its forced move told', async () => {
    const user = new User(TIMED, 'Annb325');
    user.server.seconds = 15;
    await user.until(/New game/);
    assert.equal(user.board.do('time'), 'Bobb325 has 15 seconds left.');
    assert.equal(await user.board.after(20), 'Bobb325 has 5 seconds left.');
    assert.match(await user.until(/moves/), /Time is up for Bobb325\..* D2 to D4\.$/);
    assert.equal(user.board.do('time'), 'You have 15 seconds left.');
  });

  test('a move that the server does not take is refused in its words, and another can be made', async () => {
    const north = new User(OFFERS, 'North');
    await north.until(/Your turn/);
    north.board.type('e4');
    north.follower.receive({ type: 'speak', text: 'No.' });
    assert.equal(await north.board.after(1), 'No.');
    assert.equal(north.board.type('d4'), '');
  });

  test('resigning is asked about once', async () => {
    const north = new User(OFFERS, 'North');
    await north.until(/Your turn/);
    north.board.do('resign');
    north.board.answer(true);
    await wait();
    north.follower.receive({ type: 'menu', menu_id: 'action_input_menu', items: [] });
    assert.equal(north.menu.menu_id, 'turn_menu');
    assert.deepEqual(
      north.server.sent.map((each) => each.selection_id ?? each.selection),
      ['resign', 1],
    );
  });

  test('while another of its menus is open, the server is not asked and speaks for itself', async () => {
    const north = new User(OFFERS, 'North');
    await north.until(/Your turn/);
    north.server.isSilent = true;
    for (const words of ['One.', 'Two.']) north.follower.receive({ type: 'speak', text: words });
    north.follower.receive({ type: 'menu', menu_id: 'actions_menu', items: [] });
    await wait(20);
    assert.deepEqual([north.aloud, north.isLost], [['One. Two.'], undefined]);
  });

  test('a box that opens just ahead of a question does not lose the board', async () => {
    const north = new User(OFFERS, 'North');
    await north.until(/Your turn/);
    north.server.isSilent = true;
    north.follower.receive({ type: 'speak', text: 'News.' });
    await wait(1);
    north.follower.receive({ type: 'menu', menu_id: 'transient_display', items: [{ text: 'a8' }] });
    await wait(20);
    assert.deepEqual([north.aloud, north.isLost], [['News.'], undefined]);
  });

  test("the client's menu starts at the top for a request, and then keeps the player's place", async () => {
    const north = new User(OFFERS, 'North');
    await north.until(/South offers a draw/);
    const asking = north.delivered.filter(({ items }) => items?.[0]?.id === 'accept_draw');
    const places = asking.map(({ position }) => position);
    assert.ok(places.length > 1);
    assert.deepEqual(places, [0, ...places.slice(1).map(() => undefined)]);
  });

  for (const [cause, spoil] of Object.entries({
    'gives no answer': { isSilent: true },
    'has a position that cannot be': { fen: '4k3/4Q3/8/8/8/8/8/4K3 w' },
    'has the other side to move': { fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b' },
  })) {
    test(`when the server ${cause}, the player is told and gets its menu back`, async () => {
      const north = new User(OFFERS, 'North');
      await north.until(/Your turn/);
      assert.equal(north.menu.items.length, 1);
      Object.assign(north.server, spoil);
      north.follower.receive({ type: 'speak', text: 'News.' });
      await wait(11);
      assert.match(north.aloud.join(), /^The board has lost track.* News\.$/);
      assert.deepEqual([north.isLost, north.menu.items.length], [true, 64]);
    });
  }
});
