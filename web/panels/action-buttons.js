import { describeKeys } from '../input/key-names.js';
import { button, html } from '../support/dom.js';

/**
 * @import { Action } from '../input/actions.js'
 * @typedef {(action: Action, label?: string) => HTMLButtonElement} ActionButton
 */

/**
 * Gives the function that makes an action's button, with its key shown beside its name.
 * @param {import('../support/text.js').Text} text
 * @param {(action: Action) => void} onAction
 * @returns {ActionButton}
 */
export function actionButtons(text, onAction) {
  return (action, label = text(`action.${action.id}`)) => {
    const element = button(label, () => onAction(action), { 'data-action': action.id });
    const [key] = describeKeys(text, action);
    if (key) element.append(html('kbd', { 'aria-hidden': 'true' }, key));
    return element;
  };
}
