// Decides who may connect.

import { isIPv6 } from 'node:net';
import { isLoopback } from '../addresses.js';
import { Allowance } from './allowance.js';

/**
 * @import { IncomingMessage } from 'node:http'
 * @typedef {{ open: number, arrivals: Allowance, tables: Allowance }} Source One address's use.
 */

const MINUTE_SECONDS = 60;
const HOUR_SECONDS = 3600;

/**
 * What counts as one address. An IPv6 subscriber has at least a whole /64 to choose from.
 * @param {string} address
 */
function subscriberOf(address) {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (!isIPv6(plain)) return plain;
  const [head, tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

export class Gate {
  #limits;
  #origins;
  #isBehindProxy;
  /** @type {Map<string, Source>} */
  #sources = new Map();

  /** @param {{ limits: import('./limits.js').Limits, origins: string[], proxy: boolean }} rules */
  constructor({ limits, origins, proxy }) {
    this.#limits = limits;
    this.#origins = origins;
    this.#isBehindProxy = proxy;
  }

  /**
   * A browser always names the page that connects. Other programs could name any, so need not.
   * @param {IncomingMessage} request
   */
  allowsOrigin({ headers: { origin, host } }) {
    if (origin === undefined) return true;
    if (!URL.canParse(origin)) return false;
    const page = new URL(origin);
    const own = `${page.protocol}//${host}`;
    const isOwn = page.origin !== 'null' && URL.canParse(own) && new URL(own).host === page.host;
    return isOwn || this.#origins.includes(page.origin);
  }

  /**
   * @param {IncomingMessage} request
   * @returns {Source | null} Null for this computer, which may be a proxy that speaks for all.
   */
  sourceOf({ headers, socket }) {
    // The last is the one that our proxy added. The client can write the others.
    const forwarded = this.#isBehindProxy && String(headers['x-forwarded-for'] ?? '');
    const address = (forwarded && forwarded.split(',').at(-1)?.trim()) || socket.remoteAddress;
    if (isLoopback(address ?? '')) return null;
    const key = subscriberOf(address ?? '');
    const { connectionsPerAddress, tablesPerAddressPerHour } = this.#limits;
    const source = this.#sources.get(key) ?? {
      open: 0,
      arrivals: new Allowance(2 * connectionsPerAddress, MINUTE_SECONDS),
      tables: new Allowance(tablesPerAddressPerHour, HOUR_SECONDS),
    };
    this.#sources.set(key, source);
    return source;
  }

  /** @param {Source | null} source */
  admits(source) {
    return !source || (source.open < this.#limits.connectionsPerAddress && source.arrivals.take());
  }

  forgetQuiet() {
    for (const [key, { open, arrivals, tables }] of this.#sources)
      if (open === 0 && arrivals.isFull && tables.isFull) this.#sources.delete(key);
  }
}
