import { VERBATIM } from '../dialogs/ask-for-text.js';
import { button, html, onSubmit, uniqueId } from '../support/dom.js';

/** The box for moves and commands that stays open beside the board. */
export class MoveBox {
  #input = html('input', { id: uniqueId(), type: 'text', enterkeyhint: 'send', ...VERBATIM });
  // Neither live nor the field's description: either would have the refusal spoken twice.
  #problem = html('p', { class: 'problem' });

  /**
   * @param {import('../app.js').App} app
   * @param {() => void} onLeave Puts the focus on the board.
   */
  constructor(app, onLeave) {
    const { text, preferences } = app;
    const input = this.#input;
    const close = () => {
      onLeave();
      preferences.set('keepBox', false);
    };
    this.element = html(
      'form',
      { class: 'card move-box' },
      html('label', { for: input.id }, text('move.boxLabel')),
      input,
      html('button', { class: 'primary' }, text('move.submit')),
      button(text('move.closeBox'), close, { class: 'close' }),
      this.#problem,
    );
    onSubmit(this.element, () => {
      input.focus();
      const refusal = app.typing.submit(input.value);
      this.#problem.textContent = refusal;
      // Selected, so that the next dictation replaces it, while an arrow key keeps it for mending.
      if (refusal) input.select();
      else input.value = '';
    });
    this.element.addEventListener('keydown', (event) => {
      // What is typed here is no shortcut of the host page.
      event.stopPropagation();
      if (event.key !== 'Escape' || event.isComposing) return;
      if (app.stack.game?.check.isHolding) app.stack.perform('cancel');
      else onLeave();
    });
    preferences.follow(['keepBox'], () => {
      // Another tab can close it.
      if (!preferences.get('keepBox') && this.element.contains(document.activeElement)) onLeave();
      this.element.hidden = !preferences.get('keepBox');
    });
  }

  get hasFocus() {
    return document.activeElement === this.#input;
  }

  /** @param {string} [typed] Replaces the text. */
  focus(typed) {
    if (typed !== undefined) this.#input.value = typed;
    this.#input.focus();
  }
}
