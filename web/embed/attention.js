/**
 * Tells whether the player was last at an element, or elsewhere on the page. The focus alone does
 * not: browse mode drops it to the document, and Safari gives none to a clicked button.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function followAttention(element, signal) {
  let isHere = false;
  /** @param {Event} event */
  const note = (event) => (isHere = event.composedPath().includes(element));
  for (const type of ['focusin', 'pointerdown', 'click']) {
    window.addEventListener(type, note, { capture: true, signal });
  }
  // A frame hears nothing of what the player does outside it.
  return () => isHere && (window.parent === window || document.hasFocus());
}
