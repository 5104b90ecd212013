// The page's address names its table, so that a reload comes back to it.

/** @param {string | null} table */
export function addressOf(table) {
  const address = new URL(location.href);
  address.hash = '';
  address.search = table ? `table=${table}` : '';
  return address.href;
}

/** @param {string | null} table */
export function showAddress(table) {
  if (location.href !== addressOf(table)) history.replaceState(history.state, '', addressOf(table));
}

/**
 * A watcher of the board. Once it has a game of this browser's own, a reload must go back to that.
 * @param {unknown[]} events
 * @param {{ isRemote: boolean }} game
 */
export function dropAddressForOwnGame(events, { isRemote }) {
  if (!isRemote && events.length > 0) showAddress(null);
}
