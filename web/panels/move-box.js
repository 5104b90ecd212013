import { VERBATIM, html, onSubmit, uniqueId } from '../support/dom.js';

/** The field for moves and commands. The focus stays in it, so that a move is the next thing heard. */
export class MoveBox {
  #input = html('input', { id: uniqueId(), type: 'text', enterkeyhint: 'send', ...VERBATIM });

  /**
   * @param {import('../app.js').App} app
   * @param {() => void} onLeave Puts the focus on the board.
   */
  constructor(app, onLeave) {
    const { text } = app;
    const input = this.#input;
    this.element = html(
      'form',
      // With no role, Orca does not say "form" on the way in and out.
      { class: 'move-box', role: 'none' },
      html('label', { for: input.id }, text('move.label')),
      input,
      // Not a placeholder, which would be read out at every visit.
      html('span', { class: 'hint', 'aria-hidden': 'true' }, text('move.example')),
      html('button', { hidden: true }),
    );
    const showState = (isRefused = false) => {
      this.element.classList.toggle('filled', input.value !== '');
      this.element.classList.toggle('refused', isRefused);
    };
    input.addEventListener('input', () => showState());
    onSubmit(this.element, () => {
      // A way back for those whose screen reader keeps Escape.
      if (!input.value.trim()) return onLeave();
      const refusal = app.typing.submit(input.value);
      // Selected, so that new words replace it, while an arrow key keeps it for mending.
      if (refusal) input.select();
      else input.value = '';
      return showState(Boolean(refusal));
    });
    this.element.addEventListener('keydown', (event) => {
      // What is typed here is no shortcut of the host page.
      event.stopPropagation();
      if (event.key !== 'Escape' || event.isComposing) return;
      if (app.stack.game?.check.isHolding) app.stack.perform('cancel');
      else onLeave();
    });
  }

  get hasFocus() {
    return document.activeElement === this.#input;
  }

  focus() {
    this.#input.focus();
    this.#input.select();
  }
}
