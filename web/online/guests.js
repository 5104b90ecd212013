// Who this browser is at each table. The tab's own entry comes first, so two tabs can be two people.

/** @import { Guest } from './messages.js' */

const PREFIX = 'earshot-chess.table.';
const TOKEN_BYTES = 16;

/** @typedef {'sessionStorage' | 'localStorage'} Store */

/**
 * @param {string} name
 * @returns {Guest}
 */
export function newGuest(name) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))];
  return { token: bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(''), name };
}

/**
 * @param {Store} store
 * @param {string} table
 * @returns {Guest | null}
 */
export function recallGuest(store, table) {
  try {
    const { token, name } = JSON.parse(window[store].getItem(PREFIX + table) ?? '');
    return typeof token === 'string' && typeof name === 'string' ? { token, name } : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} table
 * @param {Guest} guest
 * @returns {boolean} Whether a reload will find it.
 */
export function rememberGuest(table, guest) {
  try {
    sessionStorage.setItem(PREFIX + table, JSON.stringify(guest));
    // A second tab that joins as someone else must not cost the first its seat.
    if (!recallGuest('localStorage', table))
      localStorage.setItem(PREFIX + table, JSON.stringify(guest));
  } catch {
    // Storage is blocked or full.
  }
  return recallGuest('sessionStorage', table) !== null;
}

/** @param {string} table */
export function forgetGuest(table) {
  if (recallGuest('sessionStorage', table)) sessionStorage.removeItem(PREFIX + table);
  if (recallGuest('localStorage', table)) localStorage.removeItem(PREFIX + table);
}
