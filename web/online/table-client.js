import { absentPlayer } from './absent-player.js';
import { Connection } from './connection.js';
import { forgetGuest } from './guests.js';
import { invitationTo } from './links.js';
import { PROTOCOL } from './messages.js';
import { toggleNotifications } from './notifications.js';
import { phrases } from './phrases.js';
import { RelayLink } from './relay-link.js';
import { rematch } from './rematch.js';
import { seats } from './seats.js';
import { TablePanel } from './table-panel.js';

/**
 * @import { Color, Command } from '../../wasm-bridge/types.js'
 * @import { Custom, Stay } from './customs.js'
 * @import { FromServer, TableMessage, ToServer } from './messages.js'
 * @typedef {Extract<ToServer, { type: 'create' | 'join' }>} Greeting
 */

/** In the order in which they speak. */
const CUSTOMS = [seats, absentPlayer, rematch, phrases];
/** Refusals after which there is no table to be at. */
const FINAL = ['no_table', 'too_many_tables', 'table_full', 'bad_option', 'bad_message'];
/** These answer no fact, so one that is on its way still counts. */
const ASIDE = ['cannot_free', 'too_chatty'];
const PASSING = ['bad_fact', 'too_fast', 'storage', 'not_abandoned'];

/** One stay at an online table, through lost connections and rematches. */
export class TableClient {
  #app;
  #venue;
  /** @type {Greeting} */
  #greeting;
  #connection;
  #panel;
  /** @type {Custom[]} None until the server has given a place. */
  #customs = [];
  /** @type {TableMessage | null} The latest, kept up to date but for its snapshot. */
  #state = null;
  /** @type {RelayLink | null} */
  #link = null;
  #isLost = false;
  #isOver = false;
  /** @type {(refusal: string | null) => void} */
  #settle = () => {};
  /** @type {Promise<string | null>} Null once the board is shown, or why it will not be. */
  arrived = new Promise((resolve) => (this.#settle = resolve));

  /**
   * @param {import('../app.js').App} app
   * @param {import('./venue.js').Venue} venue
   * @param {Greeting} greeting
   */
  constructor(app, venue, greeting) {
    this.#venue = venue;
    this.#app = app;
    this.#greeting = greeting;
    this.#panel = new TablePanel(app);
    this.#panel.element.hidden = true;
    this.#connection = new Connection(venue.server, {
      onOpen: this.#greet,
      onMessage: (message) => this.#receive(message),
      onLost: () => this.#lose(),
    });
    app.stack.watchers.add(this.#watch);
    app.signal.addEventListener('abort', () => this.leave());
  }

  /** Whether the server has yet to give a place. */
  get isOnTheWay() {
    return !this.#state && !this.#isOver;
  }

  get isOpening() {
    return this.isOnTheWay && this.#greeting.type === 'create';
  }

  leave() {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#customs = [];
    this.#connection.close();
    this.#link?.close();
    this.#panel.remove();
    this.#app.stack.watchers.delete(this.#watch);
    this.#settle(null);
  }

  #greet = () => this.#connection.send({ ...this.#greeting, protocol: PROTOCOL });

  /** @type {(events: import('../../wasm-bridge/types.js').GameEvent[], match: { isRemote: boolean }) => void} */
  #watch = (events, { isRemote }) => {
    if (!isRemote) {
      // The player has started a game of their own, and is not to be pulled out of it.
      if (!events.some(({ type }) => type === 'start' || type === 'resumed')) return;
      if (this.#state) this.#say('left');
      this.leave();
    } else if (this.#link?.isOnBoard) {
      for (const custom of this.#customs) custom.watch?.(events);
      this.#render();
    }
  };

  /** @param {FromServer} message */
  #receive(message) {
    if (message.type === 'table') this.#sit(message);
    else if (message.type === 'refused') this.#refused(message.code);
    else if (message.type === 'presence') this.#tellPresence(message);
    // The server has played it, so a board that will not has to start again from a snapshot.
    else if (message.type === 'fact' && !this.#link?.receive(message.fact)) this.#greet();
    if (!this.#link?.isOnBoard) return;
    for (const custom of this.#customs) custom.hear?.(message);
    // A question or a button may have gone without a word.
    if (message.type === 'table' || message.type === 'absence') this.#app.stack.tell();
    this.#render();
  }

  /** @param {TableMessage} state */
  #sit(state) {
    const { table, game, seat, waiting, snapshot } = state;
    const before = this.#state;
    // Before anything is said of a game that this page may be too old to open.
    if (!this.#canOpen(snapshot.save)) return this.#end('newer', table);
    this.#state = state;
    const isBack = this.#isLost && before;
    if (isBack) this.#say('back');
    this.#isLost = false;
    const isInviting = waiting && seat !== 'spectator';
    if (!before) this.#arrive(state);
    else if (seat === 'spectator' && before.seat !== seat) this.#say('free.you', {}, 'illegal');
    else if (game !== before.game) this.#say('rematch.begins');
    if (game !== before?.game || waiting !== before.waiting || seat !== before.seat)
      this.#link = this.#newLink(state);
    this.#link?.restore(snapshot, waiting);
    // Whether the server holds the time may have changed.
    this.#app.stack.game?.setAway(false);
    const { stack } = this.#app;
    // They may have been put back, for the time that the server was away.
    if (isBack && stack.game?.view.clock && !stack.game.view.end)
      stack.tell(stack.game.peek({ what: 'time' }));
    this.#venue.note(table);
    this.#panel.element.hidden = false;
    this.#render();
    if (isInviting && !before?.waiting) this.#panel.focusCopy();
    // The question about their time says that they are away.
    if (!waiting && !state.asking && (!before || before.waiting))
      this.#app.narrator.say({ text: this.#absences });
    this.#settle(null);
  }

  /** @param {string} save */
  #canOpen(save) {
    try {
      this.#app.starter.engine?.loadGame(save).close();
      return true;
    } catch {
      return false;
    }
  }

  /** @param {TableMessage} state */
  #arrive({ table, seat, waiting }) {
    const { token, name } = this.#greeting;
    const wantedSeat = this.#greeting.type === 'join' && this.#greeting.takesSeat && !waiting;
    this.#greeting = { type: 'join', table, token, name, takesSeat: false };
    const stay = this.#stayOf({ token, name });
    this.#customs = [...CUSTOMS.map((custom) => custom(stay)), this.#pageCustom];
    if (seat === 'spectator') this.#say(wantedSeat ? 'arrivedToWatch' : 'noSeat');
    else if (waiting && !invitationTo(this.#venue, table).isLocal) this.#say('opened');
    else if (waiting) this.#say(this.#venue.isOwnPage ? 'opened.loopback' : 'opened.local');
  }

  /**
   * @param {import('./messages.js').Guest} guest
   * @returns {Stay}
   */
  #stayOf(guest) {
    const { stack, text } = this.#app;
    const state = () => /** @type {TableMessage} */ (this.#state);
    /** @type {Stay['refuse']} */
    const refuse = (id, slots) => stack.refuse(text(`online.${id}`, slots));
    return {
      app: this.#app,
      venue: this.#venue,
      guest,
      get state() {
        return state();
      },
      get game() {
        return /** @type {Stay['game']} */ (stack.game);
      },
      nameOf: (color) => this.#nameOf(color),
      send: (message) => (this.#isLost ? refuse('lost') : this.#connection.send(message)),
      say: (...words) => this.#say(...words),
      refuse,
    };
  }

  /** @returns {Custom} */
  get #pageCustom() {
    const { stack, text } = this.#app;
    // On a host's page, it would be the host that the browser asks about.
    const { isOwnPage = false } = this.#venue;
    return {
      actions: {
        copyLink: { perform: () => void this.#panel.copy(), isOffered: () => true },
        notifyMe: {
          perform: () =>
            isOwnPage ? void toggleNotifications(this.#app) : stack.refuse(text('online.lacking')),
          isOffered: () => isOwnPage && this.#state?.seat !== 'spectator',
        },
      },
    };
  }

  /** @param {TableMessage} state */
  #newLink({ game, seat, waiting }) {
    const actions = Object.fromEntries(this.#customs.flatMap((it) => Object.entries(it.actions)));
    const { stack, text } = this.#app;
    /** @param {string} id */
    const handlerOf = (id) => () =>
      this.#isOver ? stack.refuse(text('online.closed')) : actions[id].perform();
    /** @type {RelayLink} */
    const link = new RelayLink(
      this.#app,
      {
        seat,
        keepsTime: false,
        send: (fact) => this.#connection.send({ type: 'fact', game, fact }),
        onClose: () => link === this.#link && this.leave(),
      },
      {
        screen: (command) => this.#screen(command),
        isWaiting: waiting,
        isHeld: () => Boolean(this.#state?.stopped),
        extras: {
          actions: Object.fromEntries(Object.keys(actions).map((id) => [id, handlerOf(id)])),
          offers: (id) => actions[id].isOffered(),
          question: () => this.#customs.map((it) => it.question?.()).find(Boolean) ?? null,
          buttons: () => this.#customs.flatMap((it) => it.buttons?.() ?? []),
        },
      },
    );
    return link;
  }

  #lose() {
    if (!this.#state && !this.#isLost) this.#venue.onUnreachable?.();
    if (this.#greeting.type === 'create') return this.#end('unreachable');
    if (!this.#isLost) this.#say(this.#state ? 'lost' : 'stillTrying', {}, 'illegal');
    this.#isLost = true;
    // It could not be cancelled now.
    this.#link?.dropPremove();
    this.#render();
  }

  /** @param {import('./messages.js').RefusalCode} code */
  #refused(code) {
    if (code === 'no_table' && this.#greeting.type === 'join') {
      forgetGuest(this.#greeting.table);
      this.#venue.note(null);
    }
    const isKnown = [...FINAL, ...ASIDE, ...PASSING].includes(code);
    const message = `refused.${isKnown ? code : 'bad_fact'}`;
    if (FINAL.includes(code) || !this.#state) this.#end(message);
    else if (ASIDE.includes(code)) this.#say(message, {}, 'illegal');
    else this.#link?.refuse(this.#app.text(`online.${message}`));
  }

  /**
   * @param {string} message
   * @param {string} [table] For a reload to come back to.
   */
  #end(message, table) {
    if (table) this.#venue.note(table);
    if (this.#state) this.#say(message, {}, 'illegal');
    this.#settle(this.#app.text(`online.${message}`));
    this.leave();
  }

  /** @param {Extract<FromServer, { type: 'presence' }>} presence */
  #tellPresence({ event, seat, name, present }) {
    if (this.#state) this.#state.present = present;
    const role = seat === 'spectator' ? 'spectator' : 'player';
    const unnamed = this.#app.text(role === 'player' ? `color.${seat}` : 'online.someone');
    this.#say(`${role}.${event}`, { name: name || unnamed }, role === 'player' ? 'offer' : '');
  }

  /** @param {Color} color */
  #nameOf(color) {
    return this.#app.stack.game?.view.seats[color].name ?? '';
  }

  /** @param {Command} command */
  #screen({ type, accept = false }) {
    const { text } = this.#app;
    if (this.#state?.waiting) return text('online.waiting');
    if (this.#isLost) return text('online.lost');
    return type === 'answer' && this.#customs.some((it) => it.answer?.(accept)) ? null : undefined;
  }

  get #absences() {
    const { text } = this.#app;
    return /** @type {const} */ (['white', 'black'])
      .filter((color) => !this.#state?.present[color])
      .map((color) => text('online.away', { name: this.#nameOf(color) }))
      .join(' ');
  }

  #render() {
    if (!this.#state || !this.#app.stack.game || this.#isOver) return;
    const { text } = this.#app;
    const { table, seat, present, waiting } = this.#state;
    const link = invitationTo(this.#venue, table);
    const isInviting = waiting && seat !== 'spectator';
    const warnings = this.#customs.flatMap((it) => it.warning?.() || []);
    const news = [];
    if (this.#isLost) news.push(text('online.lost'));
    else if (isInviting) news.push(text(link.isLocal ? 'online.local' : 'online.waiting'));
    else if (waiting) news.push(text('online.waiting.watched'));
    else {
      news.push(this.#absences || text('online.bothHere'));
      if (present.watching) news.push(text('online.watchers', { count: present.watching }));
    }
    this.#panel.render({
      link,
      status: [...warnings, ...news].join(' '),
      isInviting,
      isUsual: !waiting && !this.#isLost && !this.#absences && warnings.length === 0,
    });
  }

  /**
   * @param {string} message
   * @param {Record<string, string>} [slots]
   */
  #say(message, slots = {}, sound = '') {
    const { stack, text } = this.#app;
    stack.tell({ text: text(`online.${message}`, slots), sound: sound || undefined });
  }
}
