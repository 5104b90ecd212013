/** @import { Engine, Game } from '../../wasm-bridge/engine.js' */

/**
 * Looks at a saved game, and closes it again. Throws, with the reason, if the save is refused.
 * @template Result
 * @param {Engine} engine
 * @param {string} save
 * @param {(game: Game) => Result} look
 * @param {string} [locale] In place of the save's own.
 */
export function withSave(engine, save, look, locale) {
  const game = engine.loadGame(save, { locale });
  try {
    return look(game);
  } finally {
    game.close();
  }
}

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
