import * as packets from './packets.js';

/**
 * @import { Color, Fact } from '../../wasm-bridge/types.js'
 * @import { HostedLink } from '../online/hosted-link.js'
 * @import { Transport } from '../online/link.js'
 * @import { Packet } from './packets.js'
 */

/**
 * @typedef {object} Client What a follower needs of the page.
 * @property {string} username
 * @property {(packet: Packet) => unknown} send To the server. False if there is no connection.
 * @property {(packet: Packet) => void} deliver To PlayPalace's own client.
 * @property {(transport: Transport & { follows: true }, from: object, locale: string) =>
 *   Promise<HostedLink>} openBoard
 * @property {() => void} loseBoard
 * @property {(id: string) => string} text
 */

/** The server sends all that one action causes at once, so this much later it has all come. */
const BURST_MILLISECONDS = 20;
const PATIENCE_MILLISECONDS = 10_000;
const REQUESTS = /** @type {const} */ ({ draw: 'offerDraw', undo: 'requestUndo' });

/**
 * Keeps a board in step with one game at a PlayPalace table.
 *
 * Whatever happens there is spoken of, so speech is held back while the server is asked for its
 * position. If the board then tells what happened, the server's words only go into the history.
 * Otherwise the board says them. The server answers in order, so an answer covers all before it.
 */
export class Follower {
  #client;
  /** @type {HostedLink | null} */
  #link = null;
  /** @type {ReturnType<typeof packets.readStatus> | null} */
  #table = null;
  /** @type {Color | 'spectator'} */
  #seat = 'spectator';
  #isTimed = true;
  #hasStopped = false;
  /** @type {Packet | null} The latest `turn_menu`, whole. */
  menu = null;
  /** @type {Packet | null} */
  #gameOver = null;
  /** What the client shows in place of that menu. Asking would close it, or be ignored. */
  #otherMenu = '';
  #itemCount = -1;
  /** @type {'draw' | 'undo' | undefined} The request that the board shows. */
  #request;

  /** @type {Packet[]} */
  #speech = [];
  /** @type {Set<string>} */
  #sounds = new Set();
  /** @type {Fact[]} What the player has done since the last question. */
  #done = [];
  #isStale = true;
  #isResigning = false;
  /** @type {{ done: Fact[], hasTime: boolean, hasNames: boolean } | null} */
  #question = null;
  #isOpening = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /** Whether the game is over, or it has lost track. It then leaves all packets alone. */
  get hasStopped() {
    return this.#hasStopped;
  }

  /** @param {Packet} packet From the server. */
  receive(packet) {
    if (packet.menu_id === 'turn_menu') this.menu = packet;
    if (this.#hasStopped || !this.#takes(packet)) this.#client.deliver(packet);
    this.#planQuestion();
  }

  /** For a new connection, on which no old question will be answered. */
  startAfresh() {
    this.#dropQuestion();
    this.#otherMenu = 'none';
  }

  stop() {
    clearTimeout(this.#timer);
    this.#hasStopped = true;
    this.#release();
  }

  /** @param {Packet} packet */
  #takes(packet) {
    const { type } = packet;
    const sound = type === 'play_sound' && this.#link && packets.ownSoundOf(packet);
    if (sound) this.#sounds.add(sound);
    else if (type === 'speak' && packet.buffer !== 'activity' && !packet.muted) {
      this.#speech.push(packet);
      this.#isStale = true;
    } else if (type === 'request_input' && packet.input_id === 'fen_input' && this.#question)
      this.#answer(packet.default_value);
    else if (type === 'menu') return this.#takesMenu(packet);
    else {
      if (type === 'request_input') this.#otherMenu = type;
      return false;
    }
    return true;
  }

  /** @param {Packet} menu */
  #takesMenu(menu) {
    const { menu_id: id, items } = menu;
    if (id === packets.STATUS_MENU && this.#question?.hasNames) {
      if (items.length > 0) this.#table = packets.readStatus(menu);
      return true;
    }
    // The player opened it just before the question arrived, which the server will then ignore.
    if (id === packets.STATUS_MENU && items.length > 0 && this.#question) this.#dropQuestion();
    if (id === 'action_input_menu' && this.#isResigning) return true;
    if (id === 'game_over') this.#gameOver = menu;
    this.#otherMenu = ['turn_menu', 'game_over'].includes(id) ? '' : id;
    if (id !== 'turn_menu' || !this.#link) return false;
    this.#showMenu();
    return true;
  }

  /** The board stands in for the squares. With no item at all, the client would hide its Actions. */
  #showMenu() {
    const { deliver, text } = this.#client;
    const items = this.menu?.items.filter(
      (/** @type {any} */ item) => !packets.isSquare(item) && this.#seat !== 'spectator',
    );
    const leave = { id: 'leave_game', text: text('playpalace.leave') };
    // The client stays on its item, which must not be Leave when a request comes.
    const position = items.length === this.#itemCount ? undefined : 0;
    this.#itemCount = items.length;
    deliver({
      type: 'menu',
      ...this.menu,
      items: [...items, leave],
      grid_enabled: false,
      position,
    });
  }

  #dropQuestion() {
    clearTimeout(this.#timer);
    this.#done.push(...(this.#question?.done ?? []));
    this.#question = null;
    this.#isStale = true;
  }

  #planQuestion() {
    if (this.#hasStopped || this.#question || this.#isOpening || !this.#isStale) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), BURST_MILLISECONDS);
  }

  #ask() {
    if (this.#otherMenu || !this.menu) return this.#release();
    const hasNames = !this.#table;
    const hasTime = this.#isTimed && !this.#gameOver;
    const question = [
      ...(hasNames ? packets.ASK_NAMES : []),
      ...(hasTime ? [packets.ASK_TIME] : []),
      ...packets.ASK_POSITION,
    ];
    this.#question = { done: this.#done.splice(0), hasTime, hasNames };
    this.#timer = setTimeout(() => this.#lose(), PATIENCE_MILLISECONDS);
    return void question.every((packet) => this.#client.send(packet) !== false);
  }

  /** @param {string} fen */
  #answer(fen) {
    const { done = [], hasTime = false } = this.#question ?? {};
    clearTimeout(this.#timer);
    this.#question = null;
    // What was done after the question needs another.
    this.#isStale = this.#done.length > 0;
    const timeLeft = hasTime ? packets.readTimeLeft(this.#speech.pop()) : undefined;
    if (this.#link) this.#follow(this.#link, fen, timeLeft, done);
    else void this.#open(fen, timeLeft);
  }

  /**
   * @param {string} fen
   * @param {number | undefined} timeLeft
   */
  async #open(fen, timeLeft) {
    const { username, openBoard } = this.#client;
    if (!this.#table || !this.menu) return this.#lose();
    const { white, black, locale } = this.#table;
    if (this.menu.items.some(packets.isSquare))
      this.#seat = white.toLowerCase() === username.toLowerCase() ? 'white' : 'black';
    this.#isTimed = timeLeft !== undefined;
    this.#isOpening = true;
    const greeting = this.#speech.length;
    /** @type {Transport & { follows: true }} */
    const transport = {
      seat: this.#seat,
      follows: true,
      actions: ['offerDraw', 'requestUndo', 'resign'],
      send: (fact) => this.#act(fact),
    };
    try {
      this.#link = await openBoard(transport, { white, black, fen, timeLeft }, locale);
      if (this.#hasStopped) return undefined;
      this.#toHistory(greeting);
      if (!this.#otherMenu && !this.#gameOver) this.#showMenu();
      this.#followRequests(this.#link, undefined, []);
    } catch (error) {
      if (isPromoting(error)) this.#release();
      else this.#lose();
    }
    this.#isOpening = false;
    return this.#planQuestion();
  }

  /**
   * @param {HostedLink} link
   * @param {string} fen
   * @param {number | undefined} timeLeft
   * @param {Fact[]} done
   */
  #follow(link, fen, timeLeft, done) {
    let standing;
    try {
      standing = link.follow(fen, { timeLeft, timedOut: this.#sounds.has('expired') });
    } catch (error) {
      // The move is told whole, once its piece is chosen.
      return isPromoting(error) ? this.#toHistory() : this.#lose();
    }
    const { change, turn, request } = standing;
    if (this.#gameOver) return this.#end(link, change);
    if (fen.split(' ')[1] !== turn[0]) return this.#lose();
    this.#sounds.clear();
    this.#isResigning &&= !done.some(({ type }) => type === 'resign');
    const isTold = this.#followRequests(link, request?.type, done);
    const words = this.#speech.map(({ text }) => text);
    if (!change && done.some(({ move }) => move)) link.refuse(words.at(-1));
    // Only the server can tell how a position came about that no move leads to. It ends on the turn.
    else if (change === 'imported') link.say(words.slice(0, -1).join(' '));
    else if (!change && !isTold) link.say(words.join(' '));
    return this.#toHistory();
  }

  /**
   * The menu does not say who has asked, so all but the one who is asked hear the server's words.
   * @param {HostedLink} link
   * @param {string | undefined} shown The request that the board has.
   * @param {Fact[]} done
   * @returns {boolean} Whether the board has told of one.
   */
  #followRequests(link, shown, done) {
    const by = this.#seat;
    if (by === 'spectator') return false;
    /** @param {string | undefined} type */
    const isWaiting = (type) => packets.hasItem(this.menu, `accept_${type}`);
    if (isWaiting(shown)) return false;
    if (shown && done.some(({ accept }) => accept === false))
      link.receive({ type: 'answer', by, accept: false });
    else if (shown) link.withdrawRequest();
    this.#request = /** @type {const} */ (['draw', 'undo']).find(isWaiting);
    if (this.#request)
      link.receive({ type: REQUESTS[this.#request], by: by === 'white' ? 'black' : 'white' });
    return Boolean(shown || this.#request);
  }

  /**
   * @param {HostedLink} link
   * @param {string | null} change
   */
  #end(link, change) {
    const winner = this.#gameOver && this.#table && packets.readWinner(this.#gameOver, this.#table);
    if (this.#sounds.has('draw')) link.end({ reason: change ? undefined : 'agreement' });
    else if (winner)
      link.end({ winner, reason: this.#sounds.has('resign') ? 'resignation' : undefined });
    else if (!link.withdrawRequest().end) return this.#lose();
    this.#toHistory();
    // Nothing can follow the end there, not even an undo.
    link.close();
    return this.stop();
  }

  /** @param {Fact} fact */
  #act(fact) {
    if (!this.menu) return;
    // The server heeds nothing else while that is open.
    if (this.#otherMenu === packets.STATUS_MENU) this.#client.send(packets.CLOSE_STATUS);
    for (const packet of packets.packetsFor(fact, this.menu, this.#request))
      this.#client.send(packet);
    this.#isResigning ||= fact.type === 'resign';
    this.#otherMenu = '';
    this.#done.push(fact);
    this.#isStale = true;
    this.#planQuestion();
  }

  #toHistory(count = this.#speech.length) {
    for (const packet of this.#speech.splice(0, count))
      this.#client.deliver({ ...packet, muted: true });
  }

  /** As one message, since the client says only the last of several. */
  #release() {
    const [first] = this.#speech;
    const text = this.#speech.splice(0).map((packet) => packet.text);
    if (first) this.#client.deliver({ ...first, text: text.join(' ') });
  }

  #lose() {
    if (this.#hasStopped) return;
    const { text, deliver, loseBoard } = this.#client;
    this.#speech.unshift({ type: 'speak', text: text('playpalace.lost'), buffer: 'table' });
    const menu = this.#gameOver ?? this.menu;
    if (menu) deliver(menu);
    loseBoard();
    this.stop();
  }
}

/** @param {any} error Whether it is the engine's refusal of a pawn that waits for its piece. */
const isPromoting = (error) => error.data?.reason === 'back_rank_pawn';
