// The help's later sections: a bundle of their own.
import { GROUPS, actionsIn } from '../input/actions.js';
import { exampleCommand } from '../input/commands.js';
import { describeKeys } from '../input/key-names.js';
import english from '../locales/help.en.json' with { type: 'json' };
import { html, uniqueId } from '../support/dom.js';
import { drawSection } from './help.js';

/** @import { Text } from '../support/text.js' */

/**
 * @param {Text} text
 * @param {import('../input/actions.js').Group} group
 * @param {boolean} hasKeys
 */
function actionTable(text, group, hasKeys) {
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

/** @param {Text} text */
export async function drawSections(text) {
  const { hasKeys } = text;
  const { help } = await text.extend(english, 'help');
  return [
    html('h3', {}, text('help.all')),
    hasKeys ? html('p', {}, text('help.keysNote')) : '',
    ...GROUPS.map((group) => actionTable(text, group, hasKeys)),
    ...help.flatMap(drawSection),
  ];
}
