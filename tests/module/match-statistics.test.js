import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SPRT_BOUND, eloOf, estimate, likelihoodRatio } from '../tools/match/statistics.js';

const repeated = (scores, times) => Array(times).fill(scores).flat();

function assertNear(actual, expected, tolerance = 0.01) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

test('a score becomes Elo by the logistic curve', () => {
  assert.equal(eloOf(0.5), 0);
  assertNear(eloOf(10 / 11), 400);
  assertNear(eloOf(0.75), 190.85);
  assertNear(eloOf(0.25), -190.85);
});

test('the interval is 1.96 standard errors of the pairs on each side', () => {
  // The deviation is 0.25 over 100 pairs, so the score is 0.75 give or take 0.049.
  const { score, elo, low, high } = estimate(repeated([0.5, 1], 50));
  assert.equal(score, 0.75);
  assertNear(elo, 190.85);
  assertNear(low, 148.02);
  assertNear(high, 239.74);
});

test('an interval that reaches a perfect score is open on that side', () => {
  const { low, high } = estimate([1, 1, 1, 0.5]);
  assert.ok(Number.isFinite(low));
  assert.equal(high, Infinity);
  assert.equal(estimate([0, 0, 0, 0.5]).low, -Infinity);
});

test('the test stops at odds of 19 to 1', () => {
  assertNear(SPRT_BOUND, 2.944, 0.001);
});

test('the likelihood ratio is that of two normal distributions', () => {
  // With the two imagined pairs the variance is still 0.25. The hypotheses are scores of 0.5 and
  // 0.75, so the ratio is 100 * (0 - 0.25 ** 2) / (2 * 0.25).
  const even = repeated([0, 1], 50);
  assertNear(likelihoodRatio(even, 0, eloOf(0.75)), -12.5);
  assertNear(likelihoodRatio(even, eloOf(0.25), 0), 12.5);
  assertNear(likelihoodRatio(even, -20, 20), 0);
});

test('a lucky start decides nothing, and a lasting lead does', () => {
  assert.ok(likelihoodRatio([1, 1, 1], 0, 10) < SPRT_BOUND);
  assert.ok(likelihoodRatio(repeated([0.5, 0.75], 100), 0, 10) > SPRT_BOUND);
  assert.ok(likelihoodRatio(repeated([0.5, 0.25], 100), 0, 10) < -SPRT_BOUND);
});
