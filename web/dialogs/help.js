import { ACTIONS } from '../input/actions.js';
import { describeKey } from '../input/keys.js';
import { button, html } from '../support/dom.js';

/** @import { Text } from '../support/text.js' */

/** @param {Text} text */
function keyTable(text) {
  const rows = ACTIONS.filter(({ keys }) => keys.length > 0).map(({ id, keys }) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, keys.map((key) => describeKey(text, key)).join(', ')),
      html('td', {}, text(`action.${id}`)),
    ),
  );
  const headers = ['help.key', 'help.action'].map((id) => html('th', { scope: 'col' }, text(id)));
  return html(
    'table',
    {},
    html('thead', {}, html('tr', {}, ...headers)),
    html('tbody', {}, ...rows),
  );
}

/**
 * @param {import('./dialogs.js').Dialogs} dialogs
 * @param {Text} text
 */
export function showHelp(dialogs, text) {
  const [introduction, ...lessons] = text.help.map(({ heading, items }) => [
    html('h3', {}, heading),
    html('ul', {}, ...items.map((item) => html('li', {}, item))),
  ]);
  // A group, because Orca says nothing at all when the focus lands on a nested document.
  const pages = html(
    'div',
    { class: 'pages', role: 'group', tabindex: 0, 'aria-label': text('help.contents') },
    ...introduction,
    html('h3', {}, text('help.keys')),
    html('p', {}, text('help.keysNote')),
    keyTable(text),
    ...lessons.flat(),
  );
  const close = button(text('dialog.close'), () => dialogs.close(), { class: 'primary' });
  const content = [pages, html('div', { class: 'buttons' }, close)];
  dialogs.open({ title: text('help.title'), kind: 'help', content, focus: pages });
}
