/** @import { Game } from '../../wasm-bridge/engine.js' */

/**
 * A game's PGN, dated by the player's own calendar.
 * @param {Game} game
 * @param {number} [started]
 */
export function datedPgn(game, started) {
  const time = new Date(started ?? NaN);
  if (Number.isNaN(time.getTime())) return game.pgn();
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return game.pgn({ tags: { Date: parts.map((part) => String(part).padStart(2, '0')).join('.') } });
}
