import { EarshotChess } from './element.js';
import { PARAMETER_NAMES } from './game/settings.js';
import { workOffline } from './offline/register.js';
import { offerTables } from './online/offer.js';

const element = /** @type {EarshotChess} */ (document.querySelector('earshot-chess'));
const address = new URL(location.href);
const table = address.searchParams.get('table');
/** @type {Record<string, string>} */
const parameters = {};
for (const name of PARAMETER_NAMES) {
  const value = address.searchParams.get(name);
  if (value !== null) parameters[name] = value;
  // Left on the address, they would start the game over at every reload.
  address.searchParams.delete(name);
}
const hasParameters = Object.keys(parameters).length > 0;
if (hasParameters) history.replaceState(history.state, '', address);

customElements.define('earshot-chess', EarshotChess);
workOffline();
element.app.then((app) => offerTables(app, table));
if (table === null) await (hasParameters ? element.start(parameters) : element.resume());
