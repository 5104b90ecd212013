import { FIRST_ESTIMATE, HIGHEST_RATING, LOWEST_RATING, ratingOf } from '../strengths.js';

/**
 * What the page knows of how well a game's players play, if anything.
 * @param {import('../modes/study.js').Study} study
 * @param {import('../../wasm-bridge/types.js').View['seats']} seats
 * @param {number} estimate Of the player's own rating. Until a game has counted, it is only a guess.
 */
export function playersRating({ tags, save }, seats, estimate) {
  const tagged = [tags?.WhiteElo, tags?.BlackElo].map(Number).filter((rating) => rating > 0);
  if (tagged.length > 0) {
    const mean = Math.round(tagged.reduce((sum, rating) => sum + rating) / tagged.length);
    return Math.min(Math.max(mean, LOWEST_RATING), HIGHEST_RATING);
  }
  if (save && estimate !== FIRST_ESTIMATE) return estimate;
  return ratingOf(seats.white) ?? ratingOf(seats.black);
}
