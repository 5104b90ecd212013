import { findLanguage, readCatalogue } from '../../wasm-bridge/engine.js';
import english from '../locales/en.json' with { type: 'json' };
import { createText } from './text.js';

/**
 * The page's texts in a language, or in English if there is no such language or it does not load.
 * @param {string | null} locale
 */
export async function loadText(locale) {
  const { page, engine } = findLanguage(locale) ?? {};
  if (!page || !engine) return createText(english);
  try {
    const [translation, engineCatalogue] = await Promise.all([page, engine].map(readCatalogue));
    return createText(english, translation, engineCatalogue);
  } catch {
    return Object.assign(createText(english), { hasFailed: true });
  }
}
