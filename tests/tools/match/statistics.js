// Elo and the sequential probability ratio test, from pairs of games. The two games of an opening
// are not independent, so the pair is the unit: its score is 0, 0.25, 0.5, 0.75 or 1.

const Z_95 = 1.96;

/** The log-likelihood ratio that ends a test, for 5% errors of either kind. */
export const SPRT_BOUND = Math.log(0.95 / 0.05);

/** @param {number} score */
export const eloOf = (score) => 400 * Math.log10(score / (1 - score));

/** @param {number} elo */
const scoreOf = (elo) => 1 / (1 + 10 ** (-elo / 400));

/** @param {number[]} pairs */
function moments(pairs) {
  const mean = pairs.reduce((sum, score) => sum + score, 0) / pairs.length;
  const variance = pairs.reduce((sum, score) => sum + (score - mean) ** 2, 0) / pairs.length;
  return { mean, variance };
}

/**
 * The score and the Elo difference, with its 95% interval.
 * @param {number[]} pairs
 */
export function estimate(pairs) {
  const { mean, variance } = moments(pairs);
  const margin = Z_95 * Math.sqrt(variance / pairs.length);
  const [low, high] = [Math.max(mean - margin, 0), Math.min(mean + margin, 1)].map(eloOf);
  return { score: mean, elo: eloOf(mean), low, high };
}

/**
 * How much likelier `better` Elo is than `worse`, as a logarithm, by the normal approximation.
 * @param {number[]} pairs
 * @param {number} worse
 * @param {number} better
 */
export function likelihoodRatio(pairs, worse, better) {
  // One imagined pair of each extreme keeps a lucky start from looking certain.
  const { variance } = moments([...pairs, 0, 1]);
  const [from, to] = [scoreOf(worse), scoreOf(better)];
  return (pairs.length * (to - from) * (2 * moments(pairs).mean - from - to)) / (2 * variance);
}
