// How strong the bot plays. A strength is a level, a rating, or on the form `MATCH_ME`.

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const DEFAULT_LEVEL = 3;
export const MATCH_ME = 0;
/** In the order of the form's menu. */
export const STRENGTHS = [...LEVELS, MATCH_ME];
/** Those of the levels from 1, as in engine/search/levels.c. The last two levels have none. */
const LEVEL_RATINGS = [400, 600, 900, 1200, 1500, 1800, 2100, 2400];
/** Whom "Match me" picks until a game has counted. */
export const FIRST_ESTIMATE = 600;
export const LOWEST_RATING = 400;
export const HIGHEST_RATING = 2800;

/** @param {any} value */
export const isRating = (value) =>
  Number.isInteger(value) && value >= LOWEST_RATING && value <= HIGHEST_RATING;

/**
 * @param {{ level?: number, rating?: number }} seat
 * @returns {number | undefined} That of the person whom its bot plays like.
 */
export const ratingOf = ({ level = 0, rating }) => rating ?? LEVEL_RATINGS[level - 1];

/**
 * @param {number} strength
 * @param {number} [estimate] Of the player's own rating.
 * @returns {{ level?: number, rating?: number }} For the bot's seat.
 */
export function seatOf(strength, estimate = FIRST_ESTIMATE) {
  const chosen = strength === MATCH_ME ? estimate : strength;
  return isRating(chosen) ? { rating: chosen } : { level: chosen };
}

/**
 * @param {import('./support/text.js').Text} text
 * @param {number} strength
 * @param {number} [estimate] Is told beside "Match me".
 */
export function describeStrength(text, strength, estimate) {
  if (isRating(strength)) return text('level.rated', { rating: strength });
  const name = text(`level.${strength}`);
  const rating = strength === MATCH_ME ? estimate : LEVEL_RATINGS[strength - 1];
  return rating ? text('level.about', { name, rating }) : name;
}
