// What a page of the first protocol can follow. Its engine has no clocks, no Chess960 and fewer endings.

import { Refusal } from './refusal.js';

/** That page says "The server did not understand this page. Reload it." and leaves the table. */
export const RELOAD = new Refusal('bad_message', 'This game needs a newer page. Reload it.');

/**
 * The engine writes a save in the first format whenever that can hold the game.
 * @param {string} save
 */
export const canRead = (save) => JSON.parse(save).version === 1;

/**
 * That page compares options to tell whether it has missed anything, so it gets none that it would drop.
 * @param {string} save
 */
export function forReleased(save) {
  const game = JSON.parse(save);
  delete game.options.strictEndings;
  return JSON.stringify(game);
}

/**
 * Throws a Refusal if that person's page cannot show the game.
 * @param {import('./requests.js').Person} person
 * @param {string} save
 */
export function screen({ protocol }, save) {
  if (!protocol && !canRead(save)) throw RELOAD;
}

/**
 * Whether that page would refuse the fact, or play it otherwise.
 * @param {import('../../../wasm-bridge/types.js').Fact} fact
 */
export const isNewFact = ({ type, move }) => type === 'abandon' || (type === 'claimDraw' && !!move);
