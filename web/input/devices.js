/**
 * Keys are shown where there is a keyboard. They are spoken of only while they work, and are what
 * the player is using: not after a touch, and not in the move field, where dictation goes.
 * @param {import('../app.js').App} app
 */
export function followDevices({ root, text, stack, screen, signal }) {
  let hasKeyboard = !matchMedia('(pointer: coarse)').matches;
  let isTouching = false;
  let isInField = false;

  function update() {
    root.toggleAttribute('data-keyboard', hasKeyboard);
    const hasKeys = hasKeyboard && !isTouching && !isInField;
    if (hasKeys === text.hasKeys) return;
    text.hasKeys = hasKeys;
    stack.followSpeech();
  }

  /** @param {Event} event */
  function note(event) {
    const target = /** @type {Element} */ (event.target);
    if (event instanceof PointerEvent) isTouching = event.pointerType !== 'mouse';
    else if (event.type === 'focusin')
      isInField = screen.box.hasFocus || (isInField && !screen.board.grid.contains(target));
    // A keyboard on the screen types only into fields.
    else if (!target.matches(':read-write'))
      [hasKeyboard, isTouching, isInField] = [true, false, false];
    update();
  }

  for (const type of ['pointerdown', 'focusin', 'keydown'])
    root.addEventListener(type, note, { capture: true, signal });
  update();
}
