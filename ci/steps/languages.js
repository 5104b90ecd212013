// Finds the catalogues, and joins each language's parts into one file for the engine and one for the page.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../support/failure.js';
import { ROOT } from '../support/paths.js';

/** @typedef {'engine' | 'page'} Side */

/** The engine's files are named like `sr.study.json`, and the page's like `library.sr.json`. */
const SIDES = {
  engine: { folder: 'engine/speech/locales', name: /^(?<locale>[^.]+)(\.(?<part>.+))?\.json$/ },
  page: { folder: 'web/locales', name: /^((?<part>.+)\.)?(?<locale>[^.]+)\.json$/ },
};

/** @param {string} path */
function readCatalogue(path) {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new Failure(`${path} is not JSON: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * Every catalogue file of one side. The main file of a language has an empty `part`.
 * @param {Side} side
 */
export function findParts(side, root = ROOT) {
  const folder = join(root, SIDES[side].folder);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const { locale, part = '' } = SIDES[side].name.exec(file)?.groups ?? {};
      return locale ? [{ locale, part, catalogue: readCatalogue(join(folder, file)) }] : [];
    });
}

/**
 * @param {Side} side
 * @param {string} locale
 * @returns {Record<string, any>}
 */
export function joinParts(side, locale, root = ROOT) {
  /** @type {Record<string, any>} */
  const joined = { messages: {} };
  for (const part of findParts(side, root).filter((found) => found.locale === locale)) {
    for (const [section, content] of Object.entries(part.catalogue)) {
      const isTable = content?.constructor === Object;
      joined[section] = isTable ? { ...joined[section], ...content } : content;
    }
  }
  return { ...joined, locale };
}

/** @returns {import('../../wasm-bridge/languages.js').Language[]} */
export function listLanguages(root = ROOT) {
  const parts = [...findParts('engine', root), ...findParts('page', root)];
  return [...new Set(parts.map(({ locale }) => locale))].sort().map((locale) => {
    const { name = locale } = joinParts('page', locale, root);
    const files = { engine: `engine.${locale}.json`, page: `page.${locale}.json` };
    return { locale, name, ...(locale !== 'en' && files) };
  });
}

/** @returns {import('./bundle.js').Files} */
export function buildLanguages(root = ROOT) {
  const files = new Map();
  for (const language of listLanguages(root)) {
    for (const side of /** @type {Side[]} */ (['engine', 'page'])) {
      const content = JSON.stringify(joinParts(side, language.locale, root));
      if (language[side]) files.set(language[side], Buffer.from(content));
    }
  }
  return files;
}
