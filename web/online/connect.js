import { HostedLink } from './hosted-link.js';
import { RelayLink } from './relay-link.js';

export { loadTexts } from './link.js';

/**
 * @import { Transport } from './link.js'
 * @typedef {import('./messages.js').Snapshot | Parameters<HostedLink['begin']>[0]} Beginning
 */

/**
 * @template {Transport} Given
 * @typedef {Given extends { follows: true } ? HostedLink : RelayLink} LinkFor
 */

/**
 * @template {Transport} Given
 * @param {import('../app.js').App} app
 * @param {Given} transport
 * @param {Beginning} from
 */
export function connect(app, transport, from) {
  const link = transport?.follows ? new HostedLink(app, transport) : new RelayLink(app, transport);
  link.begin(/** @type {any} */ (from));
  return /** @type {LinkFor<Given>} */ (link);
}
