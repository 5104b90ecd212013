import { html } from '../support/dom.js';

/**
 * The overview's part of the review's card. As for the key moments, a link leads on.
 * @param {import('../support/text.js').Text} text
 * @param {import('./overview.js').Overview} overview
 */
export function drawOverview(text, { facts, practise }) {
  const link = html('span', { role: 'link', tabindex: 0 }, text('action.practise'));
  link.addEventListener('click', practise);
  link.addEventListener('keydown', ({ key }) => key === 'Enter' && practise());
  return [
    ...facts.filter(Boolean).map((fact) => html('p', { class: 'said' }, fact)),
    html('div', { class: 'practice' }, link),
  ];
}
