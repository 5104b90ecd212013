import { setAddress } from '../screens/history.js';

/**
 * Where a board's online tables are, and how its page comes back to one.
 * @typedef {object} Venue
 * @property {string} server An address whose folder is the server's.
 * @property {(table: string) => string} invitation
 * @property {(table: string | null) => void} note Keeps the table that the board is at, for a reload.
 * @property {() => void} [onUnreachable]
 * @property {string[]} [addresses] Of the server's page, for other devices.
 * @property {boolean} [isOwnPage]
 */

/** @param {string | null} table */
function addressOf(table) {
  const address = new URL(location.href);
  address.hash = '';
  address.search = table ? `table=${table}` : '';
  return address.href;
}

/** @type {Venue} Our own page is on its server, and its address names the table. */
export const OWN_PAGE = {
  server: new URL('.', location.href).href,
  isOwnPage: true,
  invitation: addressOf,
  note(table) {
    const address = addressOf(table);
    if (location.href !== address) setAddress(address);
  },
};
