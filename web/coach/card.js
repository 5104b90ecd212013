import { html, uniqueId } from '../support/dom.js';

/**
 * Puts a card of the coach's at the top of the side panel, until the signal.
 * @param {import('./index.js').Coach} coach
 * @param {AbortSignal} signal
 * @param {string} title
 * @param {Node[]} content
 */
export function showCard({ screen }, signal, title, ...content) {
  const heading = html('h2', { id: uniqueId() }, title);
  const attributes = { class: 'card coach', role: 'group', 'aria-labelledby': heading.id };
  const card = html('div', attributes, heading, ...content);
  screen.box.element.parentElement?.prepend(card);
  signal.addEventListener('abort', () => {
    if (card.contains(document.activeElement)) screen.board.focus();
    card.remove();
  });
  return card;
}
