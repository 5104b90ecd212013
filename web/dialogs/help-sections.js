// The help's prose: a bundle of its own.
import english from '../locales/help.en.json' with { type: 'json' };
import { html } from '../support/dom.js';

/** @param {import('../support/text.js').Text} text */
export async function loadSections(text) {
  const { help } = await text.extend(english, 'help');
  return help.map(({ heading, items }) => [
    html('h3', {}, heading),
    html('ul', {}, ...items.map((item) => html('li', {}, item))),
  ]);
}
