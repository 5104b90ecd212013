import { IS_APPLE } from '../support/platform.js';

/** @import { Text } from '../support/text.js' */

/** @type {Record<string, string | undefined>} */
const PUNCTUATION_BY_CODE = { Comma: ',', Period: '.', Minus: '-', Equal: '=' };

/** The actions that take two keys, one after the other. */
const SEQUENCES = ['goToSquare', 'findMine', 'findTheirs'];

/** @param {KeyboardEvent} event */
function unshiftedName({ key, code, shiftKey }) {
  // The letter comes before the position, or AZERTY and Dvorak would get QWERTY's letters.
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^Digit\d$/.test(code)) return code.slice('Digit'.length);
  // Russian has its question mark on Shift+7, which is a file, so QWERTY's place stands in.
  if (key === '?' || (code === 'Slash' && shiftKey)) return '?';
  if (key === '/') return '/';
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
export function keyName(event) {
  const name = unshiftedName(event);
  // Whether a question mark or a slash takes Shift depends on the layout.
  return event.shiftKey && !'?/'.includes(name) ? `Shift+${name}` : name;
}

/** @param {string} key */
export const withoutShift = (key) => key.replace('Shift+', '');

/**
 * The words for a key: "Shift+Comma" for `Shift+,`, as a synthesiser skips bare punctuation.
 * @param {Text} text
 * @param {string} key
 */
function describeKey(text, key) {
  const base = withoutShift(key);
  const name = /^[A-Z\d]$/.test(base) ? base : text(`key.${base}`);
  return base === key ? name : text('key.shifted', { key: name });
}

/**
 * The ways to reach an action by key, in words. A run of digits counts as one.
 * @param {Text} text
 * @param {import('./actions.js').Action} action
 */
export function describeKeys(text, { keys, id }) {
  if (SEQUENCES.includes(id)) return [text(`key.${id}`)];
  const names = keys.map((key) => describeKey(text, key));
  // A Mac laptop has these only with Fn.
  if (IS_APPLE && /Page|Home|End/.test(keys[0])) names.reverse();
  if (!/\d$/.test(keys[0] ?? '')) return names;
  return [text('key.range', { first: names[0], last: withoutShift(keys[keys.length - 1]) })];
}

/** @type {Record<string, string | undefined>} */
const ARROWS = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/**
 * An action's usual key, as short as it is printed on a keyboard. It is for the eye alone.
 * @param {Text} text
 * @param {import('./actions.js').Action} action
 */
export function keyCap(text, action) {
  const [key = ''] = action.keys;
  const base = withoutShift(key);
  const cap = ARROWS[base] ?? (/^\D$/.test(base) && base);
  if (!cap || SEQUENCES.includes(action.id)) return describeKeys(text, action).at(0);
  return base === key ? cap : `⇧${cap}`;
}
