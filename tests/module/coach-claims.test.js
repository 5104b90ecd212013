import assert from 'node:assert/strict';
import { test } from 'node:test';
import { after, checkPayoff, checkPurpose, positionOf } from '../support/claims.js';
import { engine } from '../support/engine.js';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const LOCALES = ['en', 'sr', 'es'];
const STYLES = ['normal', 'brief', 'detailed', 'notation'];
for (const locale of LOCALES) await engine.loadLocale(locale);

/** Weak bots leave each other every kind of tactic. */
const GAMES = Array.from({ length: 24 }, (_, seed) => {
  const moves = [];
  const position = () => after(positionOf(START), moves);
  while (moves.length < 90 && !position().isEnd()) {
    moves.push(engine.search({ moves, level: 1 + (seed % 3), seed }).move);
  }
  const speech = { locale: LOCALES[seed % 3], style: STYLES[seed % 4] };
  return { moves, nodes: 4000, listener: seed % 5 ? 'white' : 'both', ...speech };
});

/** A slot with no fact behind it leaves a gap. */
function checkSentences(text) {
  assert.match(text, /^\S.*\.$/);
  assert.doesNotMatch(text, / {2}| [.,]|,[.,]|[{}]/);
}

test('every claim of a review holds on the board', () => {
  const named = new Set();
  for (const game of GAMES) {
    const review = engine.review(game);
    checkSentences(review.summary.text);
    let position = positionOf(START);
    for (const entry of review.moves) {
      const next = after(position, [entry.move]);
      checkPayoff(next, entry.line, entry.data.allowed, entry.motifs, position);
      checkPayoff(position, entry.bestLine, entry.data.missed, entry.missed, position);
      assert.equal(entry.bestLine[0], entry.best);
      assert.equal(entry.verdict === 'good', entry.loss < 5);
      assert.equal(entry.verdict === 'blunder', entry.loss >= 17);
      assert.equal(!!entry.warning, entry.verdict === 'blunder' || entry.motifs.includes('mate'));
      const isMated = entry.color === 'white' ? entry.mate < 0 : entry.mate > 0;
      assert.equal(entry.motifs.includes('mate'), isMated);
      if (isMated || entry.missed.includes('mate')) assert.match(entry.text, /\bmate?\b/);
      if (entry.missed.includes('mate')) assert.ok(review.moments.includes(entry.ply));
      [entry.text, entry.warning].filter(Boolean).forEach(checkSentences);
      entry.motifs.forEach((motif) => named.add(motif));
      position = next;
    }
  }
  assert.equal(named.size, 6, `the games hold every motif, not just ${[...named]}`);
});

test('every claim of a hint holds on the board, and its idea names no square', () => {
  const reasons = new Set();
  for (const game of GAMES) {
    for (let ply = 0; ply < game.moves.length; ply += 3) {
      const moves = game.moves.slice(0, ply);
      const position = after(positionOf(START), moves);
      const hint = engine.hint({ ...game, moves, move: ply % 2 ? game.moves[ply] : undefined });
      const { payoff, reason } = hint.data;
      const takesBack = hint.move.slice(2, 4) === moves.at(-1)?.slice(2, 4);
      const base = takesBack ? after(positionOf(START), moves.slice(0, -1)) : position;
      const wasCapture = base.board.occupied.size() > position.board.occupied.size();
      checkPayoff(position, hint.line, payoff, hint.motifs, wasCapture ? base : position);
      checkPurpose(position, hint);
      hint.steps.forEach(checkSentences);
      assert.doesNotMatch(hint.steps[0], /[A-H][1-8]/i);
      reasons.add(reason);
    }
  }
  assert.ok(reasons.size >= 18, `the games hold many reasons, not just ${[...reasons]}`);
});
