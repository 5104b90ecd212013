// The languages that come with the package.
import { decoder, load } from './module.js';

/**
 * @typedef {object} Language
 * @property {string} locale
 * @property {string} name In the language itself, with a note if a model translated it.
 * @property {string} [engine] The file of the engine's catalogue. English is built in.
 * @property {string} [engineParts] The file of the engine's messages that play does not need.
 * @property {string} [page] The file of the page's catalogue.
 * @property {Record<string, string>} [pageParts] The files of the page's other messages, by part.
 */

/** @type {Language[]} The build finds the catalogues, and puts their list here. */
export const LANGUAGES = /** @type {any} */ (globalThis).EARSHOT_LANGUAGES ?? [
  { locale: 'en', name: 'English' },
];

/**
 * The language for a tag such as sr-Latn-RS, or else for sr-Latn, or for sr.
 * @param {unknown} tag
 */
export function findLanguage(tag) {
  const wanted = `${String(tag).toLowerCase().replaceAll('_', '-')}-`;
  // The list is sorted, so a regional catalogue comes after its language's.
  return LANGUAGES.findLast(({ locale }) => wanted.startsWith(`${locale.toLowerCase()}-`));
}

/** @param {string} file */
export async function readCatalogue(file) {
  const loaded = await load(new URL(file, import.meta.url));
  return JSON.parse(loaded instanceof Uint8Array ? decoder.decode(loaded) : await loaded.text());
}
