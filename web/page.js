import { EarshotChess } from './element.js';
import { PARAMETER_NAMES } from './game/settings.js';
import { workOffline } from './offline/register.js';

customElements.define('earshot-chess', EarshotChess);
workOffline();

const element = /** @type {EarshotChess} */ (document.querySelector('earshot-chess'));
const address = new URL(location.href);
/** @type {Record<string, string>} */
const parameters = {};
for (const name of PARAMETER_NAMES) {
  const value = address.searchParams.get(name);
  if (value !== null) parameters[name] = value;
}

if (Object.keys(parameters).length > 0) {
  // Left on the address, they would start the game over at every reload.
  for (const name of PARAMETER_NAMES) address.searchParams.delete(name);
  history.replaceState(history.state, '', address);
  element.start(parameters);
} else element.resume();
