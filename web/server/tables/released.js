// What a page of the first protocol can follow. Its engine has no clocks, no Chess960 and fewer endings.

import { Refusal } from './refusal.js';

/** That page says "The server did not understand this page. Reload it." and leaves the table. */
export const RELOAD = new Refusal('bad_message', 'This game needs a newer page. Reload it.');

/** @param {unknown} fen Castling rights by an inner file, which only Chess960 has. */
export const isChess960 = (fen) => /^\W*\S+\s+[wb]\s+[ahkq]*[b-g]/i.test(String(fen));

/**
 * The engine writes a save in the first format whenever that can hold the game.
 * @param {string} save
 */
export function canRead(save) {
  const { version, request } = JSON.parse(save);
  return version === 1 && !isChess960(request?.fen);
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
export const isNewFact = ({ type, move, fen }) =>
  type === 'abandon' || (type === 'claimDraw' && Boolean(move)) || Boolean(fen && isChess960(fen));
