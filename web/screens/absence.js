/**
 * Tells the stack when the player leaves the tab, and says where the game stands when they come
 * back: a screen reader is silent about a page that is not in front. After another window it does
 * so only if the game has changed meanwhile.
 * @param {import('../app.js').App} app
 */
export function followAbsence({ stack, autosave, screen, signal, hasAttention }) {
  const state = () => stack.game?.view.revision;
  const recap = () => hasAttention() && !screen.element.hidden && stack.recap();
  /** @type {{ revision?: number, wasHidden: boolean } | null} */
  let absence = null;

  function leave() {
    absence ??= { revision: state(), wasHidden: false };
    absence.wasHidden ||= document.hidden;
    stack.setAway('tab', document.hidden);
  }

  function comeBack() {
    if (document.hidden) return;
    autosave.takeOver();
    stack.setAway('tab', false);
    // A tab comes back with two events, and the first one ends the absence.
    const isWanted = absence && (absence.wasHidden || absence.revision !== state());
    absence = null;
    if (isWanted) recap();
  }

  if (document.hidden) leave();
  autosave.onNews = () => !absence && document.hasFocus() && recap();
  window.addEventListener('blur', leave, { signal });
  window.addEventListener('focus', comeBack, { signal });
  window.addEventListener('pagehide', () => autosave.keep(), { signal });
  document.addEventListener('visibilitychange', () => (document.hidden ? leave : comeBack)(), {
    signal,
  });
}
