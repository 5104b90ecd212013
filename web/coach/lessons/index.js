// The lessons on the page: a bundle of their own.
import { actionNamed } from '../../input/actions.js';
import english from '../../locales/lessons.en.json' with { type: 'json' };
import { html } from '../../support/dom.js';
import { analyse } from '../analyse.js';
import { Exercise } from '../exercise.js';
import { giveHint } from '../hints.js';
import { LESSONS } from './course.js';
import { showList } from './list.js';
import { lessonsDone, noteDone } from './progress.js';
import { DEFENCE_NODES, Runner } from './runner.js';

/**
 * @import { Coach } from '../index.js'
 * @import { Lesson, Step } from './course.js'
 */

const [TOUR] = LESSONS;

/** @param {Coach} coach */
export async function showLessons(coach) {
  await coach.text.extend(english, 'lessons');
  if (coach.signal.aborted) return;
  showList(coach, lessonsDone(), (lesson) => teach(coach, lesson));
}

/** @param {Coach} coach */
export async function startTour(coach) {
  await coach.text.extend(english, 'lessons');
  if (coach.signal.aborted) return;
  teach(coach, TOUR);
}

/**
 * @param {Coach} coach
 * @param {Lesson} lesson
 */
function teach(coach, lesson) {
  const { engine, narrator, preferences, screen, table, text } = coach;
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  const counter = html('p', { class: 'hint' });
  const shortcut = html('div', { class: 'shortcut' });
  /** @type {Exercise} */
  let exercise;

  /** @param {Step} step */
  function setUp({ fen, moves, rules, square }) {
    exercise = Exercise.begin(coach, {
      title: text(`lesson.${lesson.id}`),
      game: { fen, startMoves: moves, ...rules },
      person: 'white',
      square,
      commands: lesson.steps.some(({ reply }) => reply === 'accept') ? ['offerDraw'] : [],
      onReply: (command, reply) => runner.hear(command, reply),
      onAction: (action) =>
        afterDialog(() => runner.notice({ action, square: screen.board.current })),
      onHint: () => runner.hint(),
      onNext: () => runner.next(),
      onPrevious: () => runner.previous(),
      onRestart: () => runner.restart(),
    });
    exercise.card?.firstElementChild?.after(counter);
    exercise.card?.lastElementChild?.before(shortcut);
    return exercise;
  }

  /** @param {() => void} callback Waits for a dialog to close, so as not to talk over it. */
  function afterDialog(callback) {
    const once = { once: true, signal: exercise.signal };
    if (!document.activeElement?.closest('dialog')) callback();
    else screen.element.addEventListener('focusin', callback, once);
  }

  /** @param {Step} step */
  function onStep(step) {
    const { steps } = lesson;
    const place = { number: steps.indexOf(step) + 1, total: steps.length };
    counter.textContent = steps.length > 1 ? text('lessons.step', place) : '';
    if (shortcut.contains(document.activeElement)) screen.board.focus();
    // Most such buttons are folded away, where a newcomer would not find them.
    shortcut.replaceChildren(step.button ? screen.actionButton(actionNamed(step.button)) : '');
  }

  /** @param {boolean} isComplete */
  function onEnd(isComplete) {
    if (lesson === TOUR) preferences.set('toured', true);
    const isLost = isComplete && !noteDone(lesson.id);
    const title = following && text(`lesson.${following.id}`);
    return [
      text(isComplete ? 'lessons.complete' : 'lessons.skipped'),
      ...(isLost ? [text('lessons.notSaved')] : []),
      title ? text('lessons.next', { title }) : text('lessons.last'),
    ].join(' ');
  }

  async function defend() {
    const { view, signal } = exercise;
    const request = { fen: view.fen, nodes: DEFENCE_NODES };
    return (await analyse(coach, 'search', request, { signal })).move;
  }

  const runner = new Runner(lesson, {
    text,
    setUp,
    onStep,
    onEnd,
    defend,
    say: (words) => narrator.say({ text: words }),
    copy: () => engine.loadGame(exercise.game.save(), { ...table.speech, listener: 'both' }),
    coachHint: () => giveHint(coach),
    onOnward: () => (following ? teach(coach, following) : showLessons(coach)),
  });
  runner.start();
}
