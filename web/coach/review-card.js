import { actionNamed } from '../input/actions.js';
import { button, html } from '../support/dom.js';
import { showCard } from './card.js';
import { describeCourse, drawGraph } from './graph.js';

/**
 * The summary, the graph and the key moments, beside the board.
 * @param {import('./index.js').Coach} coach
 * @param {import('./reviewed-game.js').ReviewedGame} review
 * @param {import('../game/replay.js').Replay} replay
 * @param {AbortSignal} signal
 */
export function showReviewCard(coach, review, replay, signal) {
  const { screen, text } = coach;
  const { findings } = review;
  const graph = drawGraph(text, findings, (ply) => review.visit(ply));
  const jumps = findings.moments.map((ply) => {
    const { number, verdict, color } = findings.moves[ply];
    const label = text('review.jump', { number, verdict: text(`review.verdict.${verdict}`) });
    const jump = button(label, () => review.visit(ply));
    jump.append(' ', html('span', { class: 'hint' }, text(`color.${color}`)));
    return jump;
  });
  const finding = html('p', { class: 'feedback' });
  const again = screen.actionButton(actionNamed('tryAgain'));
  const follow = () => {
    const ply = replay.mainPlace - 1;
    const move = findings.moves[ply];
    graph.point(ply + 1);
    finding.textContent =
      move && (move.verdict !== 'good' || findings.moments.includes(ply)) ? move.text : '';
    for (const [index, jump] of jumps.entries())
      jump.ariaCurrent = findings.moments[index] === ply ? 'true' : null;
  };
  screen.followers.add(follow);
  signal.addEventListener('abort', () => screen.followers.delete(follow));
  showCard(
    coach,
    signal,
    text('review.title'),
    html('p', {}, findings.summary.text),
    graph.element,
    describeCourse(text, findings),
    html('div', { class: 'buttons' }, ...jumps, again),
    finding,
  );
}
