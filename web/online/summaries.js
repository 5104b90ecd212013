import { Connection } from './connection.js';
import { unlistGuest } from './guests.js';
import { MOST_LISTED } from './messages.js';

/**
 * @import { Summary } from './messages.js'
 * @typedef {Extract<Summary, { seat: unknown }>} Standing
 * @typedef {ReturnType<typeof import('./guests.js').listSeats>[0]} Seat
 */

/** How the tables stand at which this browser has a seat, as the server tells of each change. */
export class Summaries {
  #server;
  #onChange;
  /** @type {Connection[]} */
  #connections = [];
  #wanted = '';
  /** @type {Map<string, Standing>} By table. */
  known = new Map();
  hasAnswered = false;
  /** Whether what is known may be out of date. */
  hasFailed = false;

  /**
   * @param {string} server
   * @param {(now?: Standing, before?: Standing) => void} onChange
   */
  constructor(server, onChange) {
    this.#server = server;
    this.#onChange = onChange;
  }

  /** @param {Seat[]} seats With none, there is no connection. */
  follow(seats) {
    const keys = seats.map(({ table, guest }) => `${table} ${guest.token} ${guest.server}`);
    const wanted = keys.sort().join();
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.hasFailed = false;
    for (const table of this.known.keys())
      if (!seats.some((seat) => seat.table === table)) this.known.delete(table);
    for (const connection of this.#connections.splice(0)) connection.close();
    for (let first = 0; first < seats.length; first += MOST_LISTED)
      this.#connections.push(this.#ask(seats.slice(first, first + MOST_LISTED)));
  }

  /** @param {Seat[]} seats */
  #ask(seats) {
    const tables = seats.map(({ table, guest }) => ({ table, token: guest.token }));
    const fail = () => {
      this.hasFailed = true;
      this.#onChange();
    };
    /** @type {Connection} */
    const connection = new Connection(this.#server, {
      onOpen: () => connection.send({ type: 'list', tables }),
      onLost: fail,
      onMessage: (message) => {
        if (message.type === 'refused') fail();
        if (message.type !== 'list') return;
        this.hasAnswered = true;
        this.hasFailed = false;
        for (const summary of message.tables) {
          const seat = seats.find(({ table }) => table === summary.table);
          if (seat) this.#take(summary, seat);
        }
      },
    });
    return connection;
  }

  /**
   * @param {Summary} summary
   * @param {Seat} seat
   */
  #take(summary, { table, guest }) {
    const before = this.known.get(table);
    const isGone = summary.state === 'gone';
    if (summary.state === 'unknown') this.hasFailed = true;
    else if ('seat' in summary && summary.seat !== 'spectator') this.known.set(table, summary);
    else {
      this.known.delete(table);
      // One who has never had a seat may be joining in another tab at this moment.
      if (isGone || guest.server) unlistGuest(table, guest.token, isGone);
    }
    this.#onChange(this.known.get(table), before);
  }
}
