import { Connection } from './connection.js';
import { forgetGuest, rememberGuest } from './guests.js';
import { RelayLink } from './relay-link.js';
import { TablePanel } from './table-panel.js';

/**
 * @import { Command } from '../../wasm-bridge/types.js'
 * @import { FromServer, TableMessage, ToServer } from './messages.js'
 * @typedef {Extract<ToServer, { type: 'create' | 'join' }>} Greeting
 */

/** Refusals after which there is no table to be at. */
const FINAL = ['no_table', 'too_many_tables', 'table_full', 'bad_option', 'bad_message'];

/** One stay at an online table, through lost connections and rematches. */
export class TableClient {
  #app;
  #venue;
  /** @type {Greeting} */
  #greeting;
  #connection;
  #panel;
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
      onOpen: () => this.#connection.send(this.#greeting),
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
    this.#connection.close();
    this.#link?.close();
    this.#panel.remove();
    this.#app.stack.watchers.delete(this.#watch);
    this.#settle(null);
  }

  /** @type {(events: import('../../wasm-bridge/types.js').GameEvent[], match: { isRemote: boolean }) => void} */
  #watch = (events, { isRemote }) => {
    if (!isRemote) {
      // The player has started a game of their own, and is not to be pulled out of it.
      if (!events.some(({ type }) => type === 'start' || type === 'resumed')) return;
      if (this.#state) this.#say('left');
      this.leave();
      return;
    }
    if (this.#state && !this.#app.stack.game?.view.end) this.#state.rematch = null;
    const isNews = events.some(({ type }) => type === 'end' || type === 'resumed');
    if (isNews && this.#canRematch && !this.#state?.rematch) this.#say('rematch.how');
    this.#render();
  };

  /** @param {FromServer} message */
  #receive(message) {
    if (message.type === 'table') this.#sit(message);
    else if (message.type === 'refused') this.#refused(message.code);
    else if (message.type === 'fact') this.#link?.receive(message.fact);
    else if (message.type === 'presence') this.#tellPresence(message);
    else if (message.type === 'rematch') this.#tellRematch(message);
    this.#render();
  }

  /** @param {TableMessage} state */
  #sit(state) {
    const { table, game, seat, waiting, snapshot } = state;
    const before = this.#state;
    this.#state = state;
    if (this.#isLost && before) this.#say('back');
    this.#isLost = false;
    if (!before) this.#arrive(state);
    else if (game !== before.game) this.#say('rematch.begins');
    if (game !== before?.game || waiting !== before.waiting) {
      /** @type {RelayLink} */
      const link = new RelayLink(
        this.#app,
        {
          seat,
          keepsTime: false,
          send: (fact) => this.#connection.send({ type: 'fact', game, fact }),
          onGap: () => this.#connection.send(this.#greeting),
          onClose: () => link === this.#link && this.leave(),
        },
        {
          screen: (command) => this.#screen(command),
          isWaiting: waiting,
          extras: this.#extras,
        },
      );
      this.#link = link;
    }
    this.#link?.restore(snapshot, waiting);
    this.#venue.note(table);
    this.#panel.element.hidden = false;
    if (!before && waiting) this.#panel.focusCopy();
    if (!waiting && (!before || before.waiting)) this.#app.narrator.say({ text: this.#absences });
    if (state.rematch && state.rematch !== before?.rematch)
      this.#tellRematch({ by: state.rematch, accept: true });
    this.#settle(null);
  }

  /** @param {TableMessage} state */
  #arrive({ table, seat, waiting }) {
    const { token, name } = this.#greeting;
    this.#greeting = { type: 'join', table, token, name };
    if (waiting) this.#say('opened');
    if (seat === 'spectator') this.#say('arrivedToWatch');
    if (!rememberGuest(table, { token, name }) && seat !== 'spectator') this.#say('noStorage');
  }

  #lose() {
    if (!this.#state && !this.#isLost) this.#venue.onUnreachable?.();
    if (this.#greeting.type === 'create') return this.#end('unreachable');
    if (!this.#isLost) this.#say(this.#state ? 'lost' : 'stillTrying', {}, 'illegal');
    this.#isLost = true;
    this.#render();
  }

  /** @param {import('./messages.js').RefusalCode} code */
  #refused(code) {
    if (code === 'no_table' && this.#greeting.type === 'join') {
      forgetGuest(this.#greeting.table);
      this.#venue.note(null);
    }
    if (FINAL.includes(code) || !this.#state) return this.#end(`refused.${code}`);
    this.#link?.refuse(this.#app.text(`online.refused.${code}`));
  }

  /** @param {string} message */
  #end(message) {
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

  /** @param {{ by: 'white' | 'black', accept: boolean }} offer */
  #tellRematch({ by, accept }) {
    if (!this.#state) return;
    const { seat } = this.#state;
    const verb = this.#state.rematch === by ? 'withdrawal' : 'refusal';
    this.#state.rematch = accept ? by : null;
    const ear = seat === by ? 'you' : seat === 'spectator' ? 'watched' : 'asked';
    const name = this.#nameOf(by);
    if (accept) this.#say(`rematch.offer.${ear}`, { name }, 'offer');
    else this.#say(`rematch.${verb}.${ear === 'you' ? 'you' : 'named'}`, { name });
  }

  get #canRematch() {
    const { game } = this.#app.stack;
    return Boolean(game?.view.end && game.person && this.#state && !this.#state.waiting);
  }

  /** The opponent's, in words. */
  get #rematchOffer() {
    const by = this.#state?.rematch;
    if (!by || by === this.#state?.seat || !this.#canRematch || this.#isOver) return null;
    const [shown, said] = ['watched', 'asked'].map((ear) =>
      this.#app.text(`online.rematch.offer.${ear}`, { name: this.#nameOf(by) }),
    );
    return { shown, said };
  }

  /** @returns {import('./link.js').TableExtras} */
  get #extras() {
    const { stack, text } = this.#app;
    return {
      actions: {
        copyLink: () => void this.#panel.copy(),
        rematch: () =>
          this.#canRematch ? this.#answerRematch(true) : stack.refuse(text('online.rematch.early')),
      },
      offers: (id) => id !== 'rematch' || this.#canRematch,
      question: () => this.#rematchOffer,
    };
  }

  /** @param {'white' | 'black'} color */
  #nameOf(color) {
    return this.#app.stack.game?.view.seats[color].name ?? '';
  }

  /** @param {boolean} accept */
  #answerRematch(accept) {
    if (this.#isLost) this.#say('lost', {}, 'illegal');
    else if (accept && this.#state?.rematch === this.#state?.seat) this.#say('rematch.stands');
    else this.#connection.send({ type: 'rematch', game: this.#state?.game ?? 0, accept });
  }

  /** @param {Command} command */
  #screen({ type, accept = false }) {
    const { text, stack } = this.#app;
    if (this.#state?.waiting) return text('online.waiting');
    if (this.#isLost) return text('online.lost');
    // Once the game is over and nothing else is asked, yes and no are about a rematch.
    const isRematch = type === 'answer' && this.#canRematch && !stack.game?.view.request;
    if (!isRematch || !(accept || this.#state?.rematch)) return undefined;
    this.#answerRematch(accept);
    return null;
  }

  get #absences() {
    const { text } = this.#app;
    return /** @type {const} */ (['white', 'black'])
      .filter((color) => !this.#state?.present[color])
      .map((color) => text('online.away', { name: this.#nameOf(color) }))
      .join(' ');
  }

  #render() {
    if (!this.#state || !this.#app.stack.game) return;
    const { text } = this.#app;
    const { present, waiting } = this.#state;
    const players = this.#absences || text('online.bothHere');
    const watching = present.watching ? text('online.watchers', { count: present.watching }) : '';
    const usual = waiting ? text('online.waiting') : `${players} ${watching}`.trim();
    this.#panel.render({
      link: this.#venue.invitation(this.#state.table),
      status: this.#isLost ? text('online.lost') : usual,
      isWaiting: waiting,
      isUsual: !waiting && !this.#isLost && !this.#absences,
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
