import { GROUPS, actionsIn } from '../input/actions.js';
import { exampleCommand } from '../input/commands.js';
import { describeKeys } from '../input/key-names.js';
import { button, html, uniqueId } from '../support/dom.js';

/** @import { Text } from '../support/text.js' */

/**
 * @param {Text} text
 * @param {import('../input/actions.js').Action} action
 */
function keyRow(text, action) {
  const command = text('help.command', { words: exampleCommand(text, action) });
  return html(
    'tr',
    {},
    html('th', { scope: 'row' }, describeKeys(text, action).join(', ') || text('key.none')),
    html('td', {}, text(`action.${action.id}`), html('div', { class: 'hint' }, command)),
  );
}

/**
 * @param {Text} text
 * @param {import('../input/actions.js').Group} group
 */
function keyTable(text, group) {
  const heading = html('h4', { id: uniqueId() }, text(`group.${group}`));
  const headers = ['help.key', 'help.action'].map((id) => html('th', { scope: 'col' }, text(id)));
  const table = html(
    'table',
    { 'aria-labelledby': heading.id },
    html('thead', {}, html('tr', {}, ...headers)),
    html('tbody', {}, ...actionsIn(group).map((action) => keyRow(text, action))),
  );
  return html('div', { class: 'key-group' }, heading, table);
}

/** @param {import('../support/text.js').HelpSection} section */
const drawSection = ({ heading, items }) => [
  html('h3', {}, heading),
  html('ul', {}, ...items.map((item) => html('li', {}, item))),
];

/**
 * The dialog does not wait for these, so that the next key pressed is already its own. They go
 * last, because Orca skips what arrives just where it is reading.
 * @param {HTMLElement} place
 * @param {Text} text
 */
async function addSections(place, text) {
  const loaded = await import('./help-sections.js').catch(() => {});
  if (loaded) place.append(...(await loaded.loadSections(text)).flatMap(drawSection));
  else place.append(html('p', { class: 'problem' }, text('loadFailed')));
}

/** @param {import('../app.js').App} app */
export function showHelp({ dialogs, text }) {
  // Orca loses its place if the focused element itself gains children.
  const later = html('div', { class: 'later', role: 'group' });
  // A group, because Orca says nothing at all when the focus lands on a nested document.
  const pages = html(
    'div',
    { class: 'pages', role: 'group', tabindex: 0, 'aria-label': text('help.contents') },
    ...text.help.flatMap(drawSection),
    html('h3', {}, text('help.keys')),
    html('p', {}, text('help.keysNote')),
    ...GROUPS.map((group) => keyTable(text, group)),
    later,
  );
  const close = button(text('dialog.close'), () => dialogs.close(), { class: 'primary' });
  const content = [pages, html('div', { class: 'buttons' }, close)];
  dialogs.open({ title: text('help.title'), kind: 'help', content, focus: pages });
  void addSections(later, text);
}
