// Online tables from someone else's page, whose address the board reads and never changes.
import { Store } from '../storage/store.js';

const PARAMETER = 'earshot-table';
const visits = new Store('visit.', 'sessionStorage');
/** @type {AbortSignal | undefined} The lifetime of the one board that follows the page's address. */
let invitedBoard;

/**
 * @param {string} written
 * @returns {URL | null} Null unless this page could open a connection to it.
 */
export function readServer(written) {
  const server = URL.canParse(written, document.baseURI) && new URL(written, document.baseURI);
  if (!server || !/^https?:$/.test(server.protocol)) return null;
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(server.hostname);
  if (location.protocol === 'https:' && server.protocol === 'http:' && !isLocal) return null;
  server.pathname = server.pathname.replace(/\/(index\.html)?$|$/, '/');
  return server;
}

/**
 * @param {object} board
 * @param {URL} board.server
 * @param {string | undefined} board.table As its attribute has it.
 * @param {() => string} board.page The address of the page that the player sees.
 * @param {string} board.slot
 * @param {AbortSignal} board.signal
 * @param {(problem: string) => void} board.complain
 * @returns {{ venue: import('../online/venue.js').Venue, table: string | null }} And where to go now.
 */
export function hostVenue({ server, table, page, slot, signal, complain }) {
  if (!table && invitedBoard?.aborted !== false) invitedBoard = signal;
  const named = invitedBoard === signal ? new URL(page()).searchParams.get(PARAMETER) : null;
  const invited = table || named;
  // An invitation that has been followed gives way to wherever the player has gone since.
  const last = visits.read(slot);
  const isSame = last?.server === server.href && last.invited === invited;
  return {
    table: isSame ? last.table : invited,
    venue: {
      server: server.href,
      invitation(id) {
        const address = new URL(page());
        address.searchParams.set(PARAMETER, id);
        return address.href;
      },
      note: (id) => visits.write(slot, { server: server.href, invited, table: id }),
      onUnreachable: () =>
        complain(
          `${server.href} did not answer. It needs --origin ${location.origin}, and this page's Content-Security-Policy must let it connect.`,
        ),
    },
  };
}
