import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { listLanguages } from '../../../ci/steps/languages.js';
import { DIST } from '../../../ci/support/paths.js';
import { buildOf } from '../../../web/offline/builds.js';

/** In English, by opponent: a friend on the same device, or the bot at its default level. */
export const LIMIT_KILOBYTES = { local: 120, bot: 145 };
/** What another language may add. */
export const LANGUAGE_KILOBYTES = 16;
export const LOCALES = listLanguages().map(({ locale }) => locale);

/** What scripts ask for by the reply to the first move. The rest is found from index.html. */
const ASKED_FOR = { local: ['play.wasm'], bot: ['play.wasm', 'engine-worker.js', 'habits.bin'] };
const LINK_OR_STATIC_IMPORT = /(?:(?:href|src)="|(?:from|import)"\.\/)([\w.-]+)"/g;

const read = (name) => readFileSync(join(DIST, name));

/** The files that the page fetches to start and to play one opponent, in one language. */
export function firstLoad(locale = 'en', opponent = 'bot') {
  const { engine, page } = listLanguages().find((language) => language.locale === locale);
  const [, build] = /src="(\w+)\.page\.js"/.exec(read('index.html'));
  const names = new Set([
    'index.html',
    'server.json',
    ...[...ASKED_FOR[opponent], engine, page].filter(Boolean).map((name) => `${build}.${name}`),
  ]);
  const bot = readdirSync(DIST).find((name) => name.startsWith(`${build}.bot-`));
  if (opponent === 'bot') names.add(bot.replace(/\.gz$/, ''));
  for (const name of names) {
    if (!/\.(html|js)$/.test(name)) continue;
    for (const [, linked] of String(read(name)).matchAll(LINK_OR_STATIC_IMPORT)) names.add(linked);
  }
  return [...names];
}

/** In kilobytes of 1,000 bytes, at the level of compression that the server uses. */
export const gzippedSize = (content) => gzipSync(content).length / 1000;

export function pageSize(locale = 'en', opponent = 'bot') {
  const files = firstLoad(locale, opponent).map((name) => [
    name.replace(`${buildOf(name)}.`, ''),
    gzippedSize(read(name)),
  ]);
  return { files, total: files.reduce((sum, [, size]) => sum + size, 0) };
}
