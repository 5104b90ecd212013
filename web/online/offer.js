/**
 * @import { App } from '../app.js'
 * @import { Venue } from './venue.js'
 */

/** @param {App} app */
async function load({ starter }) {
  const [loaded] = await Promise.all([import('./tables.js').catch(() => {}), starter.ready]);
  return loaded;
}

/**
 * Puts online play on the form.
 * @param {App} app
 * @param {Venue} venue
 */
export function offerTables(app, venue) {
  app.setup.offerOnline();
  app.starter.openTable = async (settings) => {
    const tables = await load(app);
    return tables ? tables.openTable(app, venue, settings) : app.text('loadFailed');
  };
}

/**
 * @param {App} app
 * @param {Venue | null} venue Null if there is known to be no server.
 * @param {string} table
 * @param {string} [name] The player's, who is then not asked.
 * @param {string} [token] From a private link.
 */
export async function goToTable(app, venue, table, name, token) {
  const tables = await load(app);
  if (tables) await tables.followLink(app, venue, table, name, token);
  else app.starter.refuse(app.text('loadFailed'));
}
