import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { filesIn } from '../../ci/steps/sources.js';
import { DIST, ROOT } from '../../ci/support/paths.js';
import { launchShell } from '../browser/support/browser.js';
import { Player, eavesdrop } from '../browser/support/player.js';
import { Project, pathWithoutCompilers, run, snapshot } from './support/project.js';

const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'earshot-package-')));
let repository;
before(async () => (repository = await snapshot(join(scratch, 'repository.git'))));
after(() => rmSync(scratch, { recursive: true }));

async function assertPlays(project) {
  const { first, pgn, best } = JSON.parse(await project.run('node', 'play.js'));
  assert.equal(first, 'You move pawn from F2 to F3.');
  assert.match(pgn, /1\. f3 e5 2\. g4 Qh4# 0-1/);
  assert.equal(best, 'a1a8');
}

describe('installed from the tarball of a fresh clone, with no compiler on PATH', () => {
  let project;
  before(async () => {
    const clone = join(scratch, 'clone');
    await run(scratch, ['git', 'clone', '--quiet', repository, clone]);
    const packing = ['npm', 'pack', '--json', '--prefer-offline', '--pack-destination', scratch];
    const [{ filename }] = JSON.parse(await run(clone, packing));
    rmSync(clone, { recursive: true });
    const PATH = pathWithoutCompilers(join(scratch, 'programs'));
    project = new Project(join(scratch, 'tarball'), { PATH });
    await project.install(join(scratch, filename));
  });

  test('it holds the build, its types and its licences, and no source or add-on', () => {
    const { installed, folder } = project;
    const expected = ['LICENSE', 'README.md', 'dist', 'package.json', 'types'];
    assert.deepEqual(readdirSync(installed).sort(), expected);
    assert.deepEqual(filesIn('dist', /./, installed), filesIn('dist', /./));
    const notices = readFileSync(join(installed, 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    assert.match(notices, /Jansson[^]*Emscripten/);
    assert.equal(existsSync(join(folder, 'node_modules', '@photostructure', 'sqlite')), false);
  });

  test('every built file is exported, with or without its folder', () => {
    const { resolve } = createRequire(join(project.folder, 'play.js'));
    for (const file of filesIn('.', /\.\w+$/, DIST)) {
      const path = join(project.installed, 'dist', file);
      assert.equal(resolve(`earshot-chess/${file}`), path);
      assert.equal(resolve(`earshot-chess/dist/${file}`), path);
    }
  });

  test('it plays a headless game', () => assertPlays(project));

  test('its types accept right calls and refuse wrong ones', async () => {
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    assert.equal(await project.run('node', TSC, ...flags, '--skipDefaultLibCheck', 'typed.ts'), '');
  });

  test('its command serves a page on which the bot answers a move', async (context) => {
    const url = await project.serve(context);
    const browser = await launchShell();
    context.after(() => browser.close());
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.addInitScript(eavesdrop);
    await page.goto(`${url}?opponent=bot&color=white&level=1`);
    const player = new Player(page);
    await player.listen(/New game/);
    await player.press('m');
    await page.keyboard.insertText('e4');
    await player.press('Enter');
    await player.listen(/E2 to E4.* moves (pawn|knight) from [A-H][78]/);
  });
});

// npm packs its own clone as above, so all that can differ is whether the build ran.
test('installed from a git URL, it is built and plays a headless game', async () => {
  // In its own clone, npm tries to compile the optional add-on whatever `--omit` says. With no
  // headers of Node to compile against, it gives that up at once.
  const noAddOn = { npm_config_build_from_source: 'true', npm_config_nodedir: scratch };
  const project = new Project(join(scratch, 'git'), noAddOn);
  await project.install(`git+${repository}`);
  assert.deepEqual(filesIn('dist', /./, project.installed), filesIn('dist', /./));
  await assertPlays(project);
});
