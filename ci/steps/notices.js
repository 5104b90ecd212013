import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths.js';

/** The npm packages that the page may bundle. */
export const BUNDLED_PACKAGES = ['papaparse'];

/** @param {string[]} entry A name, and the path of its licence. */
const section = ([name, path]) =>
  `${name}\n${'='.repeat(name.length)}\n\n${readFileSync(path, 'utf8')}`;

/**
 * The licences of the code that is linked into the WebAssembly module, or bundled into the page.
 * @param {string} jansson The folder of Jansson's source.
 */
export function thirdPartyNotices(jansson) {
  const linked = [
    ['Jansson', join(jansson, 'LICENSE')],
    ["Emscripten's runtime libraries and musl", join(ROOT, 'ci', 'runtime-notices.txt')],
  ];
  const bundled = BUNDLED_PACKAGES.map((name) => [
    name,
    join(ROOT, 'node_modules', name, 'LICENSE'),
  ]);
  return [
    'Each WebAssembly module includes the following software.\n',
    ...linked.map(section),
    "The page's scripts include the following software.\n",
    ...bundled.map(section),
  ].join('\n');
}
