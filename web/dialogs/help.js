// The help: a part that loads on demand.
import { GROUPS, actionsIn } from '../input/actions.js';
import { exampleCommand } from '../input/commands.js';
import { describeKeys } from '../input/key-names.js';
import english from '../locales/help.en.json' with { type: 'json' };
import { html, uniqueId } from '../support/dom.js';

/** @import { HelpSection, Text } from '../support/text.js' */

export const texts = english;

/**
 * @param {Text} text
 * @param {import('../input/actions.js').Group} group
 */
function actionTable(text, group) {
  const { hasKeys } = text;
  const heading = html('h4', { id: uniqueId() }, text(`group.${group}`));
  const columns = ['help.action', ...(hasKeys ? ['help.key'] : []), 'help.typed'];
  const rows = actionsIn(group).map((action) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, text(`action.${action.id}`)),
      hasKeys ? html('td', {}, describeKeys(text, action).join(', ') || text('key.none')) : '',
      html('td', { class: 'hint' }, exampleCommand(text, action)),
    ),
  );
  const headers = columns.map((id) => html('th', { scope: 'col' }, text(id)));
  const table = html(
    'table',
    { 'aria-labelledby': heading.id },
    html('thead', {}, html('tr', {}, ...headers)),
    html('tbody', {}, ...rows),
  );
  return html('div', { class: 'key-group' }, heading, table);
}

/**
 * @param {import('../app.js').App} app
 * @param {{ help: HelpSection[] }} translated
 */
export function showHelp({ dialogs, text }, { help }) {
  const [first, ...rest] = help.map(({ heading, items, keyless = items }) => [
    html('h3', {}, heading),
    html('ul', {}, ...(text.hasKeys ? items : keyless).map((item) => html('li', {}, item))),
  ]);
  // A group, because Orca says nothing at all when the focus lands on a nested document.
  const pages = html(
    'div',
    { class: 'pages', role: 'group', tabindex: 0, 'aria-label': text('help.contents') },
    ...first,
    html('h3', {}, text('help.all')),
    text.hasKeys ? html('p', {}, text('help.keysNote')) : '',
    ...GROUPS.map((group) => actionTable(text, group)),
    ...rest.flat(),
  );
  dialogs.open({ title: text('help.title'), kind: 'help', content: [pages], focus: pages });
}
