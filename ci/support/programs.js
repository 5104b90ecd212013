import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import { Failure } from './failure.js';
import { ROOT } from './paths.js';
import { currentStep } from './schedule.js';

const EXTENSIONS = process.platform === 'win32' ? ['.exe', '.bat', '.cmd'] : [''];

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function pathFolders() {
  return (process.env.PATH ?? '').split(delimiter).filter(Boolean);
}

/**
 * The path of the first of these programs that is in one of the folders.
 * @param {string[]} names
 * @param {string[]} [folders]
 */
export function findProgram(names, folders = pathFolders()) {
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .flatMap((path) => EXTENSIONS.map((extension) => path + extension))
    .find(isProgram);
}

/**
 * @typedef {object} RunOptions
 * @property {string} [name] What to call it when it fails.
 * @property {string} [folder] Where to run; the root of the repository by default.
 * @property {Record<string, string>} [environment] Added to this process's own.
 * @property {boolean} [quiet] Keeps the output back unless the program fails.
 */

/**
 * Runs a program to its end, and throws a Failure unless it succeeds.
 * @param {string} program
 * @param {string[]} parameters
 * @param {RunOptions} [options]
 * @returns {Promise<string>} What a quiet program printed.
 */
export function run(program, parameters, options = {}) {
  const { name = basename(program), folder = ROOT, environment, quiet = false } = options;
  const path = isAbsolute(program) ? program : (findProgram([program]) ?? program);
  // Windows starts batch files, such as npm and emcmake, only through its shell.
  const shell = /\.(bat|cmd)$/i.test(path);
  const { niceness, output: held } = currentStep.getStore() ?? {};
  const nice = niceness && !shell && isProgram(path) && findProgram(['nice']);
  const [command, ...rest] = shell
    ? [[path, ...parameters].map((word) => `"${word}"`).join(' ')]
    : [...(nice ? [nice, '-n', String(niceness)] : []), path, ...parameters];
  const child = spawn(command, rest, {
    shell,
    cwd: folder,
    env: { ...process.env, ...environment },
    stdio: quiet || held ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => (quiet ? (output += text) : held?.push(text)));
  }
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Failure(`${name} could not start: ${error.message}`)));
    child.on('close', (code, signal) => {
      if (code === 0) resolve(output);
      else reject(new Failure(`${output}${name} failed (${signal ?? `exit code ${code}`}).`));
    });
  });
}
