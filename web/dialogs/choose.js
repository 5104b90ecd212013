import { button, html } from '../support/dom.js';

/**
 * Asks for one of a few things, each a button.
 * @template Choice
 * @param {import('./dialogs.js').Dialogs} dialogs
 * @param {import('../support/text.js').Text} text
 * @param {object} question
 * @param {string} question.title
 * @param {Choice[]} question.choices
 * @param {(choice: Choice) => string} question.label
 * @param {(choice: Choice) => void} question.onChoice May close the dialog, to place the focus.
 */
export function choose(dialogs, text, { title, choices, label, onChoice }) {
  const buttons = choices.map((choice) =>
    button(label(choice), () => {
      onChoice(choice);
      dialogs.close();
    }),
  );
  const content = [
    html('div', { class: 'choices' }, ...buttons),
    html(
      'div',
      { class: 'buttons' },
      button(text('dialog.cancel'), () => dialogs.close()),
    ),
  ];
  dialogs.open({ title, kind: 'question', content, focus: buttons[0] });
}
