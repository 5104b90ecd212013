// The games from which the player's rating is estimated. docs/saves.md has what is stored.
import { isRating } from '../strengths.js';
import { games } from './archive.js';
import { Store } from './store.js';

/** @import { RatedGame } from '../../wasm-bridge/types.js' */

/** A key for each game, so that no reload or second tab can add another. */
const results = new Store('rating.1.');
const OUTCOMES = ['loss', 'draw', 'win'];
/** Earlier games no longer move the estimate. */
const KEPT_GAMES = 60;

/** @param {string} name Whether that game has been entered, and may still count. */
export function isOpen(name) {
  const result = results.read(name);
  return isRating(result?.opponent) && !result.outcome;
}

/** @returns {(RatedGame & { name: string })[]} Oldest first. One that is damaged is passed over. */
export const countedGames = () =>
  results
    .names()
    .map((name) => ({ ...results.read(name), name }))
    .filter((one) => isRating(one.opponent) && OUTCOMES.includes(one.outcome) && one.ended > 0)
    .sort((one, other) => one.ended - other.ended);

/**
 * Also forgets the oldest results, and the entries of games that are no longer saved.
 * @param {string} name Starts with the time at which the game began, as its record's ID does.
 * @param {number} opponent
 */
export function enter(name, opponent) {
  const saved = games.names().map((id) => parseInt(id));
  for (const old of results.names()) if (!saved.includes(parseInt(old))) strikeOut(old);
  for (const old of countedGames().slice(0, -KEPT_GAMES)) results.remove(old.name);
  results.write(name, { opponent });
}

/** @param {string} name A game that has counted stays. */
export function strikeOut(name) {
  if (isOpen(name)) results.remove(name);
}

/**
 * @param {string} name
 * @param {RatedGame['outcome']} outcome
 */
export function count(name, outcome) {
  results.write(name, { ...results.read(name), outcome, ended: Date.now() });
}
