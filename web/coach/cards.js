// Draws the coach's part of a scene: its card at the top of the side panel, and a hint's squares.
import { actionNamed } from '../input/actions.js';
import { findingAt } from '../modes/review.js';
import { button, html, setText, uniqueId } from '../support/dom.js';
import { describeCourse, drawGraph } from './graph.js';

/**
 * @import { App } from '../app.js'
 * @typedef {{ kind: 'exercise', of: object, title: string, note: string, task: string,
 *   feedback: string, shortcut?: string }} ExerciseCard The shortcut is an action to show large.
 * @typedef {{ kind: 'review', of: object, findings: import('../../wasm-bridge/types.js').Review,
 *   ply: number, visit: (ply: number) => void }} ReviewCard
 * @typedef {ExerciseCard | ReviewCard} Card It is built once for each `of`, and then updated.
 */

const EXERCISE_BUTTONS = {
  hint: 'action.hint',
  comment: 'exercise.repeat',
  tryAgain: 'action.tryAgain',
  stepForward: 'exercise.next',
  leaveReplay: 'exercise.leave',
};

/** @type {WeakSet<object>} */
const followedScreens = new WeakSet();

/**
 * @param {App} app
 * @param {ExerciseCard} first
 */
function exerciseCard({ screen, text }, first) {
  const [note, task, feedback] = ['hint', 'task', 'feedback'].map((kind) =>
    html('p', { class: kind }),
  );
  const shortcut = html('div', { class: 'shortcut' });
  const buttons = Object.entries(EXERCISE_BUTTONS).map(([id, label]) =>
    screen.actionButton(actionNamed(id), text(label)),
  );
  /** @param {ExerciseCard} card */
  function update(card) {
    setText(note, card.note);
    setText(task, card.task);
    setText(feedback, card.feedback);
    if (shortcut.querySelector('button')?.dataset.action === card.shortcut) return;
    if (shortcut.contains(document.activeElement)) screen.board.focus();
    shortcut.replaceChildren(card.shortcut ? screen.actionButton(actionNamed(card.shortcut)) : '');
  }
  const content = [note, task, feedback, shortcut, html('div', { class: 'buttons' }, ...buttons)];
  return { title: first.title, content, update };
}

/**
 * The summary, the graph and the key moments.
 * @param {App} app
 * @param {ReviewCard} first
 */
function reviewCard({ screen, text }, { findings, visit }) {
  const graph = drawGraph(text, findings, visit);
  const moments = findings.moments.flatMap((ply) => findingAt(findings, ply) ?? []);
  const jumps = moments.map(({ ply, number, verdict, color }) => {
    const label = text('review.jump', { number, verdict: text(`review.verdict.${verdict}`) });
    const jump = button(label, () => visit(ply));
    jump.append(' ', html('span', { class: 'hint' }, text(`color.${color}`)));
    return jump;
  });
  const finding = html('p', { class: 'feedback' });
  /** @param {ReviewCard} card */
  function update({ ply }) {
    const move = findingAt(findings, ply);
    graph.point(ply);
    setText(finding, move?.notable ? move.text : '');
    for (const [index, jump] of jumps.entries())
      jump.ariaCurrent = moments[index].ply === ply ? 'true' : null;
  }
  const content = [
    html('p', {}, findings.summary.text),
    graph.element,
    describeCourse(text, findings),
    html('div', { class: 'buttons' }, ...jumps, screen.actionButton(actionNamed('tryAgain'))),
    finding,
  ];
  return { title: text('review.title'), content, update };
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
      card.kind === 'review' ? reviewCard(app, card) : exerciseCard(app, card);
    const heading = html('h2', { id: uniqueId() }, title);
    const attributes = { class: 'card coach', role: 'group', 'aria-labelledby': heading.id };
    const element = html('div', attributes, heading, ...content);
    screen.box.element.parentElement?.prepend(element);
    return { of: card.of, element, update };
  }

  screen.followers.add(({ card, marks }) => {
    if (shown?.of !== card?.of) {
      if (shown?.element.contains(document.activeElement)) screen.board.focus();
      shown?.element.remove();
      shown = card && build(card);
    }
    shown?.update(card);
    for (const cell of screen.board.grid.querySelectorAll('[data-square]'))
      cell.toggleAttribute('data-hinted', marks.includes(cell.getAttribute('data-square') ?? ''));
  });
}
