// Who this browser is at each table. The tab's own entry comes first, so two tabs can be two people.
import { Store } from '../storage/store.js';

/** @import { Guest } from './messages.js' */

const STORES = { tab: new Store('table.', 'sessionStorage'), browser: new Store('table.') };
const TOKEN_BYTES = 16;

/**
 * @param {string} name
 * @returns {Guest}
 */
export function newGuest(name) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))];
  return { token: bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(''), name };
}

/**
 * @param {keyof STORES} place
 * @param {string} table
 * @returns {Guest | null}
 */
export function recallGuest(place, table) {
  const { token, name } = STORES[place].read(table) ?? {};
  return typeof token === 'string' && typeof name === 'string' ? { token, name } : null;
}

/**
 * @param {string} table
 * @param {Guest} guest
 * @returns {boolean} Whether a reload will find it.
 */
export function rememberGuest(table, guest) {
  // A second tab that joins as someone else must not cost the first its seat.
  if (!recallGuest('browser', table)) STORES.browser.write(table, guest);
  return STORES.tab.write(table, guest);
}

/** @param {string} table */
export function forgetGuest(table) {
  for (const store of Object.values(STORES)) store.remove(table);
}
