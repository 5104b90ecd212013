import { button, html, onSubmit, uniqueId } from '../support/dom.js';

/** Stops a phone's keyboard from "correcting" notation. */
export const VERBATIM = {
  autocomplete: 'off',
  autocapitalize: 'none',
  autocorrect: 'off',
  spellcheck: 'false',
};

/**
 * Asks for one line of text. A refusal keeps the dialog open and the text in it.
 * @param {import('../app.js').App} app
 * @param {'move' | 'fen'} subject
 * @param {(typed: string) => string | null} submit Gives the refusal, having said it, or null.
 * @param {(typed: string) => void} [keepOpen] Offers to trade the dialog for a lasting box.
 */
export function askForText({ dialogs, text }, subject, submit, keepOpen) {
  const input = html('input', { id: uniqueId(), type: 'text', ...VERBATIM });
  // Neither live nor the field's description: either would have the refusal spoken twice.
  const problem = html('p', { class: 'problem' });
  const form = html(
    'form',
    {},
    html('label', { for: input.id }, text(`${subject}.label`)),
    input,
    html('p', { class: 'hint' }, text(`${subject}.hint`)),
    problem,
    html(
      'div',
      { class: 'buttons' },
      html('button', { class: 'primary' }, text(`${subject}.submit`)),
      button(text('dialog.cancel'), () => dialogs.close()),
      keepOpen ? button(text('move.keepOpen'), () => keepOpen(input.value)) : '',
    ),
  );
  onSubmit(form, () => {
    const refusal = submit(input.value);
    if (refusal === null) {
      // A command may have put another dialog in this one's place.
      if (dialogs.isShowing(form)) dialogs.close();
      return;
    }
    problem.textContent = refusal;
    input.focus();
  });
  dialogs.open({
    title: text(`${subject}.title`),
    kind: 'entry',
    away: null,
    content: [form],
    focus: input,
  });
}
