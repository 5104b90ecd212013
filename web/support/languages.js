import english from '../locales/en.json' with { type: 'json' };
import { createText } from './text.js';

/**
 * The page's texts in a language.
 * @param {string | null} _locale
 */
export async function loadText(_locale) {
  return createText(english);
}
