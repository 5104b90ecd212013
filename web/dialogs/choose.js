import { button, html } from '../support/dom.js';

/**
 * @template Choice
 * @typedef {object} Choices
 * @property {string} title
 * @property {Choice[]} choices
 * @property {(choice: Choice) => string} label
 * @property {(choice: Choice) => void} onChoice May close the dialog, to place the focus.
 */

/**
 * Asks for one of a few things, each a button.
 * @template Choice
 * @param {import('../app.js').App} app
 * @param {Choices<Choice>} question
 */
export function choose({ dialogs }, { title, choices, label, onChoice }) {
  const buttons = choices.map((choice) =>
    button(label(choice), () => {
      onChoice(choice);
      dialogs.close();
    }),
  );
  const content = [html('div', { class: 'choices' }, ...buttons)];
  dialogs.open({ title, kind: 'question', away: 'question', content, focus: buttons[0] });
}
