import { actionNamed, actionsIn } from '../input/actions.js';
import { html, uniqueId } from '../support/dom.js';

/**
 * @import { Text } from '../support/text.js'
 * @import { ActionButton } from './action-buttons.js'
 */

/** Always in sight. The rest are folded away, so that the first screen stays calm. */
const MAIN = [
  ['typeMove', 'requestUndo', 'flip'],
  ['offerDraw', 'resign', 'help'],
  ['threats', 'scratch', 'settings'],
  ['hint', 'lessons', 'puzzles'],
].flat();

const FOLDED_GROUPS = /** @type {const} */ ([
  'square',
  'ask',
  'jump',
  'messages',
  'game',
  'replay',
  'coach',
]);

/**
 * @param {Text} text
 * @param {ActionButton} actionButton
 */
export function mainActions(text, actionButton) {
  return html(
    'div',
    { class: 'actions main-actions', role: 'group', 'aria-label': text('group.main') },
    ...MAIN.map((id) => actionButton(actionNamed(id))),
  );
}

/**
 * @param {Text} text
 * @param {ActionButton} actionButton
 */
export function moreActions(text, actionButton) {
  const groups = FOLDED_GROUPS.map((group) => {
    // A heading, which a touch screen reader can jump to.
    const heading = html('h2', { id: uniqueId() }, text(`group.${group}`));
    const actions = actionsIn(group).filter(({ id }) => !MAIN.includes(id));
    return html(
      'div',
      { class: `actions ${group}-actions`, role: 'group', 'aria-labelledby': heading.id },
      heading,
      ...actions.map((action) => actionButton(action)),
    );
  });
  return html('details', { class: 'card' }, html('summary', {}, text('moreActions')), ...groups);
}
