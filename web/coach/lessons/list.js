import { button, html, uniqueId } from '../../support/dom.js';
import { LESSONS } from './course.js';

/** @import { Lesson } from './course.js' */

/**
 * Lists the lessons, with the focus on the first that is not done.
 * @param {import('../index.js').Coach} coach
 * @param {Set<string>} done
 * @param {(lesson: Lesson) => void} onChoice
 */
export function showList({ dialogs, text }, done, onChoice) {
  const buttons = LESSONS.map((lesson) => {
    const title = text(`lesson.${lesson.id}`);
    const isDone = done.has(lesson.id);
    const name = isDone && text('lessons.done', { title });
    return button(title, () => onChoice(lesson), { 'aria-label': name, 'data-done': isDone });
  });
  const groups = [...new Set(LESSONS.map(({ group }) => group))].map((group) => {
    const heading = html('h3', { id: uniqueId() }, text(`lessons.group.${group}`));
    const members = buttons.filter((_, index) => LESSONS[index].group === group);
    return html('div', { role: 'group', 'aria-labelledby': heading.id }, heading, ...members);
  });
  const count = LESSONS.filter(({ id }) => done.has(id)).length;
  dialogs.open({
    title: text('lessons.title', { count, total: LESSONS.length }),
    kind: 'lessons',
    content: [html('div', { class: 'course' }, ...groups)],
    focus: buttons.find((_, index) => !done.has(LESSONS[index].id)) ?? buttons[0],
  });
}
