import { keyCap } from '../input/key-names.js';
import { button, html } from '../support/dom.js';

/**
 * An action's button, with its key shown beside its name.
 * @param {import('../support/text.js').Text} text
 * @param {import('../input/actions.js').Action} action
 * @param {() => void} onClick
 */
export function actionButton(text, action, onClick, label = text(`action.${action.id}`)) {
  const element = button(label, onClick, { 'data-action': action.id });
  const key = keyCap(text, action);
  if (key) element.append(html('kbd', { 'aria-hidden': 'true' }, key));
  return element;
}
