// The WebAssembly modules depend only on their sources and the compiler, so they are kept under a
// hash of both. Another clone, such as the one that npm makes for a git URL, then compiles nothing.

import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { recall, remember } from '../support/build-cache.js';
import { ROOT } from '../support/paths.js';
import { compile } from './compile.js';
import { narrowExports } from './narrow.js';
import { filesIn } from './sources.js';

/**
 * @import { Files } from './bundle.js'
 * @import { Project } from './compile.js'
 */

const RECIPE = ['CMakeLists.txt', 'ci/steps/compile.js', 'ci/steps/narrow.js'];
const SOURCE_FOLDERS = ['engine', 'wasm-bridge'];
const FLAG_VARIABLES = ['CFLAGS', 'LDFLAGS', 'EMCC_CFLAGS'];
const NOT_JAVASCRIPT = /(?<!\.js)$/;

/**
 * Changes whenever the modules might.
 * @param {Pick<Project, 'compiler' | 'jansson'>} project
 * @param {string} [root] The checkout.
 */
export function fingerprint({ compiler, jansson }, root = ROOT) {
  // The compiler's date changes when it is upgraded.
  const flags = FLAG_VARIABLES.map((name) => process.env[name]);
  const hash = createHash('sha256').update(
    JSON.stringify([statSync(compiler).mtimeMs, compiler, flags]),
  );
  /**
   * @param {string} base
   * @param {string} name
   */
  const add = (base, name) => {
    const path = join(base, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
    const content = readFileSync(path);
    hash.update(`${name} ${content.length}\n`).update(content);
  };
  for (const name of RECIPE) add(root, name);
  for (const [base, folder] of [...SOURCE_FOLDERS.map((name) => [root, name]), [jansson, 'src']]) {
    for (const name of filesIn(folder, NOT_JAVASCRIPT, base)) add(base, name);
  }
  return hash.digest('hex').slice(0, 32);
}

/**
 * @param {Project} project
 * @returns {Promise<Files>}
 */
export async function buildModules(project) {
  const key = fingerprint(project);
  const kept = recall(key);
  if (kept) return kept;
  await compile(project);
  /** @type {Files} */
  const files = new Map();
  for (const name of readdirSync(project.folder).filter((file) => file.endsWith('.wasm'))) {
    files.set(name, narrowExports(readFileSync(join(project.folder, name))));
  }
  // A file saved meanwhile may or may not have been compiled in.
  if (fingerprint(project) === key) remember(key, files);
  return files;
}
