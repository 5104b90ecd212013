import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  after,
  checkPayoff,
  checkPurpose,
  matesIn,
  positionOf,
  standing,
} from '../support/claims.js';
import { engine } from '../support/engine.js';
import { checkFlaw } from '../support/flaws.js';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const LOCALES = ['en', 'sr', 'es'];
const STYLES = ['normal', 'brief', 'detailed', 'notation'];
for (const locale of LOCALES) await engine.loadLocale(locale);

/** Weak bots leave each other every kind of tactic. */
const GAMES = Array.from({ length: 36 }, (_, seed) => {
  const moves = [];
  const position = () => after(positionOf(START), moves);
  while (moves.length < 90 && !position().isEnd()) {
    moves.push(engine.search({ moves, level: 1 + (seed % 3), seed }).move);
  }
  const speech = { locale: LOCALES[seed % 3], style: STYLES[seed % 4] };
  const names = seed % 2 ? { white: 'Ana María de la Cruz', files: 'anna' } : {};
  return { moves, ...names, nodes: 4000, listener: seed % 5 ? 'white' : 'both', ...speech };
});

/** A slot with no fact behind it leaves a gap. */
function checkSentences(text) {
  assert.match(text, /^\S.*\.$/);
  assert.doesNotMatch(text, / {2}| [.,]|,[.,]|[{}]/);
}

/** Mates, and claims that a move escapes one, are checked by trying every move. */
function checkMate(position, { color, mate, motifs, best, data }) {
  const matedIn = color === 'white' ? -mate : mate;
  assert.equal(motifs.includes('mate'), matedIn > 0 && matedIn <= 5);
  if (data.better && matedIn === 1) assert.ok(!matesIn(after(position, [best]), 1));
}

function checkEntry(position, entry, previous) {
  const { move, verdict, loss, warning, point, bestLine, data } = entry;
  checkPayoff(after(position, [move]), entry.line, data.allowed, entry.motifs, position);
  checkPayoff(position, bestLine, data.missed, entry.missed, position);
  checkMate(position, entry);
  if (data.flaw) checkFlaw(position, entry, previous);
  if (data.purpose) checkPurpose(position, entry.best, data.purpose);
  if (data.missed?.mateIn && !data.missed.won.length)
    assert.ok(after(position, bestLine).isCheckmate());
  assert.equal(bestLine[0], entry.best);
  assert.equal(Boolean(point), Boolean(data.better));
  if (loss >= 5) assert.notEqual(verdict, 'good');
  if (verdict !== 'good' && loss < 5) assert.ok(data.allowed);
  if (verdict === 'blunder' || entry.motifs.some((motif) => /mate|hanging/.test(motif)))
    assert.ok(warning);
  if (data.allowed) assert.ok(!['good', 'best'].includes(data.reason));
  assert.ok(entry.text.split(' ').length <= 30, entry.text);
}

test('every claim of a review holds on the board', () => {
  const [named, flaws] = [new Set(), new Set()];
  let texts = 0;
  for (const game of GAMES) {
    const review = engine.review(game);
    checkSentences(review.summary.text);
    assert.ok(review.moments.length <= 5);
    let position = positionOf(START);
    for (const entry of review.moves) {
      checkEntry(position, entry, game.moves[entry.ply - 1]);
      const said = [entry.text, entry.warning, entry.drawback, entry.point].filter(Boolean);
      said.forEach(checkSentences);
      texts += said.length;
      entry.motifs.forEach((motif) => named.add(motif));
      flaws.add(entry.data.flaw?.reason);
      position = after(position, [entry.move]);
    }
  }
  assert.equal(named.size, 6, `the games hold every motif, not just ${[...named]}`);
  assert.ok(flaws.size > 12, `the games hold many flaws, not just ${[...flaws]}`);
  assert.ok(texts > 2000, `${texts} texts`);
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
      checkPurpose(position, hint.move, hint.data);
      standing(position, hint.data.mover);
      hint.steps.forEach(checkSentences);
      assert.doesNotMatch(hint.steps[0], /[A-H][1-8]/i);
      reasons.add(reason);
    }
  }
  assert.ok(reasons.size >= 18, `the games hold many reasons, not just ${[...reasons]}`);
});
