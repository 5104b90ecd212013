// Our own page's entries in the tab's history. An embedded board leaves its host's alone.

let address = location.href;

/**
 * Changes the address in place.
 * @param {string | URL} next
 * @param {object} [state] More to keep with it.
 */
export function setAddress(next, state = {}) {
  history.replaceState({ ...history.state, ...state }, '', next);
  address = location.href;
}

/**
 * Lets the browser's Back close a dialog. The first dialog adds an entry, which the others reuse,
 * since taking it away again would race with whatever changes the address next.
 * @param {import('../app.js').App} app
 */
export function closeDialogsOnBack({ dialogs }) {
  let isOnTop = history.state?.layer === 'top';
  dialogs.onOpen = () => {
    if (isOnTop) return;
    setAddress(location.href, { layer: 'base' });
    history.pushState({ layer: 'top' }, '');
    isOnTop = true;
  };
  if (dialogs.isOpen) dialogs.onOpen();
  window.addEventListener('popstate', ({ state }) => {
    const isBack = isOnTop && state?.layer === 'base';
    isOnTop = state?.layer === 'top';
    if (state?.layer) setAddress(address);
    if (isBack && dialogs.isOpen) dialogs.close();
    // With none open, the player meant to leave the page.
    else if (isBack) history.back();
  });
}
