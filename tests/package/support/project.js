import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from '../../../ci/support/paths.js';
import { findProgram } from '../../../ci/support/programs.js';

/** A user's shell has nothing of the npm or the test runner that started this process. */
const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(command|package|lifecycle|config_local_prefix)|NODE_TEST_)/.test(name),
  ),
);

/** Gives what the program printed, and throws unless it succeeds. */
export async function run(folder, [program, ...parameters], environment = {}) {
  const options = { cwd: folder, env: { ...SHELL, ...environment } };
  try {
    return (await promisify(execFile)(program, parameters, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`, { cause: error });
  }
}

/** Commits the checkout as it stands to a new repository, and gives that repository's URL. */
export async function snapshot(folder) {
  await run(ROOT, ['git', 'init', '--quiet', '--bare', folder]);
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = ['git', ...settings.flatMap((setting) => ['-c', setting])];
  git.push('--git-dir', folder, '--work-tree', ROOT);
  await run(ROOT, [...git, 'add', '--all']);
  await run(ROOT, [...git, 'commit', '--quiet', '--no-verify', '--message', 'Snapshot']);
  return pathToFileURL(folder).href;
}

/** Makes a folder to serve as a PATH with Node, npm and a shell, and so with no compiler. */
export function pathWithoutCompilers(folder) {
  mkdirSync(folder);
  symlinkSync(process.execPath, join(folder, 'node'));
  for (const name of ['npm', 'sh']) {
    symlinkSync(realpathSync(findProgram([name])), join(folder, name));
  }
  return folder;
}

/** Somebody's project outside the checkout, with the files of tests/package/consumer. */
export class Project {
  #environment;

  constructor(folder, environment) {
    this.folder = folder;
    this.installed = join(folder, 'node_modules', 'earshot-chess');
    this.command = join(folder, 'node_modules', '.bin', 'earshot-chess');
    this.#environment = environment;
    cpSync(new URL('../consumer', import.meta.url), folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  }

  run(...words) {
    return run(this.folder, words, this.#environment);
  }

  install(source) {
    return this.run('npm', 'install', '--omit=optional', '--prefer-offline', '--no-audit', source);
  }

  /** Runs the installed command until the test ends, and gives the address that it prints. */
  async serve(test) {
    const server = spawn(this.command, ['--port', '0', '--data', join(this.folder, 'data')], {
      cwd: this.folder,
      env: { ...SHELL, ...this.#environment },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(server, 'exit');
    test.after(() => {
      server.kill();
      return ended;
    });
    for await (const line of createInterface({ input: server.stdout })) {
      const url = line.match(/http:\S+/)?.[0];
      if (url) return url;
    }
    throw new Error('The command ended without printing its address.');
  }
}
