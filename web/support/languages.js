import english from '../locales/en.json' with { type: 'json' };
import { createText } from './text.js';

const CATALOGUES = new Map([[english.locale, english]]);

/**
 * The page's texts in a language.
 * @param {string | null} locale
 */
export async function loadText(locale) {
  return createText(CATALOGUES.get(locale ?? '') ?? english);
}
