import { ACTIONS } from './actions.js';

/** @type {Record<string, string | undefined>} */
const PUNCTUATION_BY_CODE = { Comma: ',', Period: '.' };

/** @param {KeyboardEvent} event */
function unshiftedName({ key, code }) {
  // The letter comes before the position, or AZERTY and Dvorak would get QWERTY's letters.
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const punctuation = PUNCTUATION_BY_CODE[code];
  if (punctuation) return punctuation;
  // AZERTY's comma is where QWERTY has M, and must not be taken for it.
  if (key === ',' || key === '.') return key;
  // A layout with no Latin letters: go by where the key is.
  if (/^Key[A-Z]$/.test(code)) return code.slice('Key'.length);
  return key === ' ' ? 'Space' : key;
}

/**
 * Spells a key press as the actions table does. Only Shift counts, so Caps Lock does no harm.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  // Whether a question mark takes Shift depends on the layout.
  if (event.key === '?') return '?';
  return (event.shiftKey ? 'Shift+' : '') + unshiftedName(event);
}

/**
 * Turns the keys pressed within an element into actions, and keeps those keys from the host page.
 * @param {HTMLElement} element
 * @param {(action: import('./actions.js').Action) => void} onAction
 */
export function listenForKeys(element, onAction) {
  element.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const name = keyName(event);
    const action = ACTIONS.find(({ keys }) => keys.includes(name));
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    // A key held a little too long must not drop the piece again, or undo a whole game.
    if (!event.repeat || action.direction) onAction(action);
  });
}

/**
 * The words for a key: "Shift+Comma" for `Shift+,`, as a synthesiser skips bare punctuation.
 * @param {import('../support/text.js').Text} text
 * @param {string} key
 */
export function describeKey(text, key) {
  const base = key.replace('Shift+', '');
  const name = /^[A-Z]$/.test(base) ? base : text(`key.${base}`);
  return base === key ? name : text('key.shifted', { key: name });
}
