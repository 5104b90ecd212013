// Configures and builds the C code with CMake.

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { withLock } from '../support/lock.js';
import { BUILD, ROOT } from '../support/paths.js';
import { pathFolders, run } from '../support/programs.js';
import {
  BUILD_TOOL,
  CMAKE,
  EMSCRIPTEN,
  FUZZING_COMPILER,
  NATIVE_COMPILER,
} from '../tools/catalogue.js';
import { provideJansson } from '../tools/jansson.js';
import { provideAll } from '../tools/provide.js';

const DEBIAN_NODE_MODULES = '/usr/share/nodejs';
const COMPILERS = {
  wasm: EMSCRIPTEN,
  native: NATIVE_COMPILER,
  sanitize: NATIVE_COMPILER,
  fuzz: FUZZING_COMPILER,
};

/**
 * @typedef {object} Project
 * @property {string} folder Where it is built.
 * @property {string} cmake
 * @property {string} compiler
 * @property {string} jansson
 * @property {string[]} configureCommand
 * @property {Record<string, string>} environment
 */

/** @param {string} emcmake */
function emscriptenEnvironment(emcmake) {
  // A conda environment has its own Node and Python, so only the compiler's PATH gets it.
  const folders = pathFolders();
  if (!folders.includes(dirname(emcmake))) folders.unshift(dirname(emcmake));
  return {
    PATH: folders.join(delimiter),
    // Debian's Emscripten keeps its JavaScript libraries where only Debian's Node looks.
    NODE_PATH: [process.env.NODE_PATH, DEBIAN_NODE_MODULES].filter(Boolean).join(delimiter),
  };
}

/** @param {keyof typeof COMPILERS} kind */
export const toolsToBuild = (kind) => [CMAKE, BUILD_TOOL, COMPILERS[kind]];

/**
 * Gets all that one kind of build needs.
 * @param {keyof typeof COMPILERS} kind
 * @returns {Promise<Project>}
 */
export async function prepare(kind) {
  const isWasm = kind === 'wasm';
  const isFuzz = kind === 'fuzz';
  const [cmake, buildTool, compiler] = await provideAll(toolsToBuild(kind));
  const jansson = await provideJansson(cmake);
  const folder = join(BUILD, kind);
  const common = [
    ...[cmake, '-S', ROOT, '-B', folder],
    ...['-G', basename(buildTool).startsWith('ninja') ? 'Ninja' : 'Unix Makefiles'],
    `-DCMAKE_MAKE_PROGRAM=${buildTool}`,
    `-DJANSSON_SOURCE_DIR=${jansson}`,
    `-DEARSHOT_SANITIZE=${kind === 'sanitize' || isFuzz ? 'ON' : 'OFF'}`,
    ...(isFuzz ? ['-DEARSHOT_FUZZ=ON'] : []),
  ];
  const configureCommand = isWasm
    ? [compiler, ...common]
    : [...common, `-DCMAKE_C_COMPILER=${(!isFuzz && process.env.CC) || compiler}`];
  const environment = isWasm ? emscriptenEnvironment(compiler) : {};
  return { folder, cmake, compiler, jansson, configureCommand, environment };
}

/**
 * CMake cannot change tools in a folder that it has configured, so other tools mean a new folder.
 * With the same ones, the build file runs CMake again by itself when it must.
 * @param {Project} project
 */
async function configure({ folder, configureCommand, environment }) {
  const stamp = join(folder, 'configured-with.txt');
  const wanted = configureCommand.join('\n');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  rmSync(folder, { recursive: true, force: true });
  const [program, ...parameters] = configureCommand;
  await run(program, [...parameters, '--log-level=WARNING'], { environment, quiet: true });
  writeFileSync(stamp, wanted);
}

/** @param {Project} project */
export function compile(project) {
  const { folder, cmake, environment } = project;
  return withLock(folder, async () => {
    console.log(`Compiling build/${basename(folder)}`);
    await configure(project);
    const jobs = String(availableParallelism());
    await run(cmake, ['--build', folder, '--parallel', jobs], { environment, quiet: true });
  });
}
