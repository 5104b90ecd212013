// Finds the catalogues, and packs each language into the files that load together.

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
 * @param {string} [root]
 * @param {(part: string) => boolean} [isWanted]
 * @returns {Record<string, any>}
 */
export function joinParts(side, locale, root = ROOT, isWanted = () => true) {
  /** @type {Record<string, any>} */
  const joined = { messages: {} };
  for (const part of findParts(side, root).filter((found) => found.locale === locale)) {
    if (!isWanted(part.part)) continue;
    for (const [section, content] of Object.entries(part.catalogue)) {
      const isTable = content?.constructor === Object;
      joined[section] = isTable ? { ...joined[section], ...content } : content;
    }
  }
  return { ...joined, locale };
}

/** @returns {import('../../wasm-bridge/languages.js').Language[]} */
export function listLanguages(root = ROOT) {
  const pages = findParts('page', root);
  const locales = [...findParts('engine', root), ...pages].map(({ locale }) => locale);
  return [...new Set(locales)].sort().map((locale) => {
    const own = pages.filter((found) => found.locale === locale);
    const name = own.find(({ part }) => !part)?.catalogue.name ?? locale;
    if (locale === 'en') return { locale, name };
    const parts = own.flatMap(({ part }) => (part ? [[part, `page.${locale}.${part}.json`]] : []));
    return {
      locale,
      name,
      engine: `engine.${locale}.json`,
      engineParts: `engine.${locale}.parts.json`,
      page: `page.${locale}.json`,
      pageParts: Object.fromEntries(parts),
    };
  });
}

/** @returns {import('./bundle.js').Files} */
export function buildLanguages(root = ROOT) {
  const files = new Map();
  for (const { locale, engine, engineParts, page, pageParts } of listLanguages(root)) {
    /** @type {(file: string | undefined, side: Side, isWanted: (part: string) => boolean) => void} */
    const pack = (file, side, isWanted) => {
      if (!file) return;
      files.set(file, Buffer.from(JSON.stringify(joinParts(side, locale, root, isWanted))));
    };
    pack(engine, 'engine', (part) => part === '');
    // They all belong to the full engine, so they load as one.
    pack(engineParts, 'engine', (part) => part !== '');
    for (const [name, file] of Object.entries({ '': page, ...pageParts })) {
      pack(file, 'page', (part) => part === name);
    }
  }
  return files;
}
