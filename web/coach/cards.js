// Draws the coach's part of a scene: its card at the top of the side panel.
import { findingAt } from '../modes/review.js';
import { html, setText, uniqueId } from '../support/dom.js';
import { describeCourse, drawGraph } from './graph.js';
import { drawOverview } from './overview-card.js';

/**
 * @import { App } from '../app.js'
 * @typedef {{ kind: 'exercise', of: object, title: string, note: string, task: string,
 *   feedback: string }} ExerciseCard
 * @typedef {{ kind: 'review', of: object, findings: import('../../wasm-bridge/types.js').Review,
 *   overview: import('./overview.js').Overview, ply: number,
 *   visit: (ply: number) => void }} ReviewCard
 * @typedef {ExerciseCard | ReviewCard} Card It is built once for each `of`, and then updated.
 */

const ROOM_FOR_OVERVIEW = '(min-width: 48rem) and (min-height: 38rem)';

/** @type {WeakSet<object>} */
const followedScreens = new WeakSet();

/** @param {ExerciseCard} first */
function exerciseCard(first) {
  const [note, task, feedback] = ['hint', 'task said', 'feedback said'].map((kind) =>
    html('p', { class: kind }),
  );
  /** @param {ExerciseCard} card */
  function update(card) {
    setText(note, card.note);
    setText(task, card.task);
    setText(feedback, card.feedback);
  }
  return { title: first.title, content: [note, task, feedback], update };
}

/**
 * The explanation of a move, under the summary, the graph and the key moments.
 * @param {App} app
 * @param {ReviewCard} first
 */
function reviewCard({ text }, { findings, overview: whole, visit }) {
  const hasRoom = () => matchMedia(ROOM_FOR_OVERVIEW).matches;
  /** @param {number} ply On a small screen the overview covers the explanation, and so closes. */
  function choose(ply) {
    overview.open = hasRoom();
    visit(ply);
  }
  const graph = drawGraph(text, findings, choose);
  const moments = findings.moments.flatMap((ply) => findingAt(findings, ply) ?? []);
  const jumps = moments.map(({ ply, number, verdict, color }) => {
    const label = text('review.jump', { number, verdict: text(`review.verdict.${verdict}`) });
    const side = html('span', { class: 'hint' }, text(`color.${color}`));
    const jump = html('span', { role: 'link', tabindex: 0 }, label, ' ', side);
    jump.addEventListener('click', () => choose(ply));
    jump.addEventListener('keydown', ({ key }) => key === 'Enter' && choose(ply));
    return jump;
  });
  const finding = html('p', { class: 'feedback said' });
  /** @param {ReviewCard} card */
  function update({ ply }) {
    const move = findingAt(findings, ply);
    graph.point(ply);
    setText(finding, move?.notable ? move.text : '');
    for (const [index, jump] of jumps.entries())
      jump.ariaCurrent = moments[index].ply === ply ? 'true' : null;
  }
  const overview = html(
    'details',
    { class: 'overview', open: hasRoom() },
    html('summary', {}, text('review.overview')),
    graph.element,
    html('div', { class: 'moments' }, ...jumps),
    html('p', { class: 'said' }, findings.summary.text),
    ...drawOverview(text, whole),
    describeCourse(text, findings),
  );
  return { title: text('review.title'), content: [overview, finding], update };
}

/** @param {App} app */
export function drawCards(app) {
  const { screen } = app;
  if (followedScreens.has(screen)) return;
  followedScreens.add(screen);
  /** @type {{ of: object, element: HTMLElement, update: (card: any) => void } | null} */
  let shown = null;

  /** @param {Card} card */
  function build(card) {
    const { title, content, update } =
      card.kind === 'review' ? reviewCard(app, card) : exerciseCard(card);
    const heading = html('h2', { id: uniqueId() }, title);
    const attributes = { class: 'card coach', role: 'group', 'aria-labelledby': heading.id };
    const element = html('div', attributes, heading, ...content);
    screen.addPanel(element);
    return { of: card.of, element, update };
  }

  screen.followers.add(({ card }) => {
    if (shown?.of !== card?.of) {
      if (shown?.element.contains(document.activeElement)) screen.board.focus();
      shown?.element.remove();
      shown = card && build(card);
    }
    shown?.update(card);
  });
}
