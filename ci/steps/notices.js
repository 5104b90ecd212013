import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths.js';

/**
 * The licences of the code that is linked into the WebAssembly module.
 * @param {string} jansson The folder of Jansson's source.
 */
export function thirdPartyNotices(jansson) {
  const sections = [
    ['Jansson', join(jansson, 'LICENSE')],
    ["Emscripten's runtime libraries and musl", join(ROOT, 'ci', 'runtime-notices.txt')],
  ].map(([name, path]) => `${name}\n${'='.repeat(name.length)}\n\n${readFileSync(path, 'utf8')}`);
  return ['Each WebAssembly module includes the following software.\n', ...sections].join('\n');
}
