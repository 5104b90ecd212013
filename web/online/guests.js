// Who this browser is at each table. The tab's own entry comes first, so two tabs can be two people.
import { Store } from '../storage/store.js';

/**
 * @import { Guest } from './messages.js'
 * @typedef {object} Notes Kept with a guest. An entry from the first release has none.
 * @property {string} [server] The one that has given them a seat. No other is shown the token unasked.
 * @property {boolean} [isHost] They opened the table.
 * @property {boolean} [isUnlisted] They are known to have no seat.
 * @property {number} [ended] The number of the last game whose end they have been told.
 */

const STORES = { tab: new Store('table.', 'sessionStorage'), browser: new Store('table.') };
const TOKEN_BYTES = 16;

/** @type {(token: unknown) => token is string} */
export const isToken = (token) => typeof token === 'string' && /^[0-9a-f]{32,128}$/i.test(token);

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
 * @returns {(Guest & Notes) | null}
 */
export function recallGuest(place, table) {
  const entry = STORES[place].read(table);
  return isToken(entry?.token) && typeof entry.name === 'string' ? entry : null;
}

/**
 * @param {string} table
 * @param {Guest & Notes} guest
 * @returns {'browser' | 'tab' | 'page'} With which of these the token will be lost.
 */
export function rememberGuest(table, guest) {
  const isInTab = STORES.tab.write(table, guest);
  const known = recallGuest('browser', table);
  const isSame = known?.token === guest.token;
  const wasStored = isSame && !STORES.browser.unstored.has(table);
  // A second tab that joins as someone else must not cost the first its seat.
  const mayWrite = !known || isSame || (known.isUnlisted && !guest.isUnlisted);
  // Full storage that refuses new notes still has the token.
  if (mayWrite && (STORES.browser.write(table, guest) || wasStored)) {
    STORES.browser.unstored.delete(table);
    return 'browser';
  }
  return isInTab ? 'tab' : 'page';
}

/** @param {string} table */
export function forgetGuest(table) {
  for (const store of Object.values(STORES)) store.remove(table);
}

/**
 * The tables of a server at which this browser may have a seat.
 * @param {string} server
 */
export function listSeats(server) {
  return [...new Set([...STORES.browser.names(), ...STORES.tab.names()])].flatMap((table) => {
    const [own, shared] = [recallGuest('tab', table), recallGuest('browser', table)];
    // Another tab may have newer notes.
    const guests = own?.token === shared?.token ? [shared] : [own, shared];
    const guest = guests.find((each) => each && !each.isUnlisted);
    return guest && (guest.server ?? server) === server ? [{ table, guest }] : [];
  });
}

/**
 * Takes a token off the list, once its server has said that it has no seat.
 * @param {string} table
 * @param {string} token
 * @param {boolean} isGone The table itself.
 */
export function unlistGuest(table, token, isGone) {
  for (const store of Object.values(STORES)) {
    const entry = store.read(table);
    if (entry?.token !== token) continue;
    // One that names no server may be a seat at another on the same site.
    if (isGone && entry.server) store.remove(table);
    else if (!entry.isUnlisted) store.write(table, { ...entry, isUnlisted: true });
  }
}

/**
 * @param {() => void} watcher Is called when another tab changes an entry.
 * @param {AbortSignal} signal
 */
export function watchGuests(watcher, signal) {
  STORES.browser.watch(watcher, signal);
}
