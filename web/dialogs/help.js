import { html } from '../support/dom.js';

/** @import { Text } from '../support/text.js' */

/** @param {import('../support/text.js').HelpSection} section */
export const drawSection = ({ heading, items }) => [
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
  if (loaded) place.append(...(await loaded.drawSections(text)));
  else place.append(html('p', { class: 'problem' }, text('loadFailed')));
}

/** @param {import('../app.js').App} app */
export function showHelp({ dialogs, text }) {
  const first = text.help.flatMap(({ heading, items, keyless = items }) =>
    drawSection({ heading, items: text.hasKeys ? items : keyless }),
  );
  // Orca loses its place if the focused element itself gains children.
  const later = html('div', { class: 'later', role: 'group' });
  // A group, because Orca says nothing at all when the focus lands on a nested document.
  const attributes = { role: 'group', tabindex: 0, 'aria-label': text('help.contents') };
  const pages = html('div', { class: 'pages', ...attributes }, ...first, later);
  dialogs.open({ title: text('help.title'), kind: 'help', content: [pages], focus: pages });
  void addSections(later, text);
}
