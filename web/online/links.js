// A table's two links, as another device can open them.

/**
 * @import { Venue } from './venue.js'
 * @typedef {{ address: string, isLocal: boolean }} TableLink A local one works on no other device.
 */

/** As `URL` spells them. The addresses that mean "any" also lead to the computer that opens them. */
const LOOPBACK =
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

/** @param {string} address */
const isLoopback = (address) => LOOPBACK.test(new URL(address).hostname);

/**
 * The server's own page, by an address that others can use if it has one.
 * @param {Venue} venue
 */
function pageOf({ server, addresses = [] }) {
  return (isLoopback(server) && addresses.find((each) => !isLoopback(each))) || server;
}

/**
 * @param {Venue} venue
 * @param {string} table
 * @returns {TableLink}
 */
export function invitationTo(venue, table) {
  const [page, given] = [pageOf(venue), venue.invitation(table)];
  const address = page === venue.server ? given : new URL(new URL(given).search, page).href;
  return { address, isLocal: isLoopback(address) || isLoopback(page) };
}

/**
 * A browser sends a fragment to no server. The link never leads to a host's page, whose scripts
 * could read it, and whose address the board cannot clean.
 * @param {Venue} venue
 * @param {string} table
 * @param {string} token
 * @returns {TableLink}
 */
export function privateLinkTo(venue, table, token) {
  const address = new URL(`?table=${table}#seat=${token}`, pageOf(venue)).href;
  return { address, isLocal: isLoopback(address) };
}
