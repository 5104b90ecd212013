// npm's install scripts are off here, so better-sqlite3 arrives without its native add-on.

import { copyFileSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../support/failure.js';
import { withLock } from '../support/lock.js';
import { ROOT, cacheFolder } from '../support/paths.js';
import { findProgram, run } from '../support/programs.js';
import { installedVersion, providePackages } from './packages.js';

const NAME = 'better-sqlite3';
const FOLDER = join(ROOT, 'node_modules', NAME);
const ADD_ON = join(FOLDER, 'build', 'Release', 'better_sqlite3.node');

/** In another process, since a wrong add-on can crash the one that loads it. */
function works() {
  const probe = ['-e', `new (require('${NAME}'))(':memory:')`];
  return run(process.execPath, probe, { quiet: true }).then(
    () => true,
    () => false,
  );
}

/**
 * In one step, so that a running server keeps the file that it has mapped.
 * @param {string} from
 * @param {string} to
 */
function copyWhole(from, to) {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, `${to}.new`);
  renameSync(`${to}.new`, to);
}

/** Compiles with Node's own headers, which needs no network, or else lets npm download. */
function build() {
  const prefix = dirname(dirname(process.execPath));
  const canCompile =
    existsSync(join(prefix, 'include', 'node', 'node.h')) &&
    ['c++', 'make', 'python3'].every((program) => findProgram([program]));
  // Optimising takes minutes, and the server's few statements wait on the disk instead.
  const cheap = { CFLAGS: '-O0', CXXFLAGS: '-O0', JOBS: 'max' };
  const local = { npm_config_nodedir: prefix, npm_config_build_from_source: 'true' };
  const environment = { ...cheap, ...(canCompile && local) };
  console.log(`Building ${NAME}, for online tables`);
  return run('npm', ['rebuild', NAME, '--ignore-scripts=false'], { environment, quiet: true });
}

/** Makes better-sqlite3 work: as it is, else from the cache, else newly built. */
export async function provideSqlite() {
  await providePackages();
  const version = installedVersion(FOLDER);
  if (!version) throw new Failure(`${NAME} is not installed. Run: npm ci --include=optional`);
  const { platform, arch, versions } = process;
  const cache = join(cacheFolder(), `${NAME}-${version}-${platform}-${arch}-${versions.modules}`);
  const cached = join(cache, 'better_sqlite3.node');
  await withLock(cache, async () => {
    if (await works()) return;
    if (existsSync(cached)) {
      copyWhole(cached, ADD_ON);
      if (await works()) return;
    }
    const fault = await build().then(
      () => '',
      (error) => `${error.message}\n`,
    );
    if (!(await works())) {
      const advice = 'It needs a C++ compiler, Make and Python 3, or else access to GitHub.';
      throw new Failure(`${fault}${NAME} could not be built. ${advice}`);
    }
    copyWhole(ADD_ON, cached);
  });
}
