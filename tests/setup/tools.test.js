import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../ci/support/paths.js';
import { asSourceCodeSources } from '../../ci/tools/apt.js';
import { NEEDS_SHEBANG, bareMachine } from './support.js';

const provide = (machine, tool, environment) =>
  machine.evaluate(
    `import { runScript } from './ci/support/failure.js';
    import { ${tool} } from './ci/tools/catalogue.js';
    import { provide } from './ci/tools/provide.js';
    await runScript(async () => console.log(await provide(${tool})));`,
    environment,
  );

function mockApt(machine, body) {
  machine.mock('apt-get', body);
  machine.mock(
    'sudo',
    `const start = parameters.indexOf('apt-get');
    if (start >= 0) require('node:child_process').execFileSync('apt-get', parameters.slice(start + 1));`,
  );
}

function mockMicromamba(machine, { status = 0 } = {}) {
  machine.mock(
    'micromamba',
    `if (parameters[0] === 'create') {
      const prefix = parameters[parameters.indexOf('-p') + 1];
      fs.mkdirSync(prefix + '/bin', { recursive: true });
      fs.writeFileSync(prefix + '/bin/emcmake', parameters.join(' '), { mode: 0o755 });
    }
    process.exit(${status});`,
  );
}

test('with nothing to install them, the build names every missing tool and how to get it', (context) => {
  const { status, stderr } = bareMachine(context).node(['ci/build.js']);
  assert.equal(status, 1);
  assert.match(stderr, /CMake is missing[^]*brew install cmake/);
  assert.match(stderr, /Ninja is missing[^]*winget install Ninja-build/);
  assert.match(stderr, /Emscripten is missing[^]*apt-get install emscripten[^]*emsdk/);
  assert.doesNotMatch(stderr, /^\s+at /m);
});

test('a tool on PATH is used, and nothing is installed', NEEDS_SHEBANG, (context) => {
  const machine = bareMachine(context);
  const path = machine.mock('emcmake');
  mockMicromamba(machine);
  assert.equal(provide(machine, 'EMSCRIPTEN').stdout.trim(), path);
  assert.equal(existsSync(machine.cache), false);
});

test('apt installs a missing tool', NEEDS_SHEBANG, (context) => {
  const machine = bareMachine(context);
  mockMicromamba(machine);
  mockApt(
    machine,
    `if (parameters.includes('install') && parameters.includes('emscripten')) {
      fs.writeFileSync(__dirname + '/emcmake', '', { mode: 0o755 });
    }`,
  );
  assert.equal(provide(machine, 'EMSCRIPTEN').lastLine, join(machine.programs, 'emcmake'));
});

test('when apt fails, conda-forge fills the cache once', NEEDS_SHEBANG, (context) => {
  const machine = bareMachine(context);
  mockApt(machine, 'process.exit(100);');
  mockMicromamba(machine);
  const path = provide(machine, 'EMSCRIPTEN').lastLine;
  assert.ok(path.startsWith(machine.cache), path);
  assert.match(readFileSync(path, 'utf8'), /--override-channels --channel conda-forge emscripten=/);
  rmSync(join(machine.programs, 'micromamba'));
  assert.equal(provide(machine, 'EMSCRIPTEN').stdout.trim(), path);
});

test('a half-finished installation is never used', NEEDS_SHEBANG, (context) => {
  const machine = bareMachine(context);
  mockMicromamba(machine, { status: 1 });
  const { status, stderr } = provide(machine, 'EMSCRIPTEN');
  assert.equal(status, 1);
  assert.match(stderr, /micromamba failed[^]*Emscripten is missing/);
});

test('the browser setting wins over PATH, and a wrong one is named', NEEDS_SHEBANG, (context) => {
  const machine = bareMachine(context);
  const [onPath, chosen] = [machine.mock('chromium'), machine.mock('my-browser')];
  assert.equal(provide(machine, 'CHROMIUM').lastLine, onPath);
  assert.equal(provide(machine, 'CHROMIUM', { EARSHOT_CHROMIUM: chosen }).lastLine, chosen);
  const { stderr } = provide(machine, 'CHROMIUM', { EARSHOT_CHROMIUM: machine.home });
  assert.match(stderr, /EARSHOT_CHROMIUM is .* no program/);
});

test("both of apt's formats are turned to source code", () => {
  const before = ['deb [trusted=yes] file:/a b c', 'deb-src file:/a b c', '# deb x', 'Types: deb'];
  assert.deepEqual(asSourceCodeSources(before.join('\n')).split('\n'), [
    'deb-src [trusted=yes] file:/a b c',
    'deb-src file:/a b c',
    '# deb x',
    'Types: deb-src',
  ]);
});

test('each script and the command name the lowest Node to an older one', (context) => {
  const { engines, scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  assert.equal(engines.node, '>=20.10');
  const machine = bareMachine(context);
  const disguise = join(machine.home, 'disguise.cjs');
  const under = (version, words) => {
    writeFileSync(
      disguise,
      `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
    );
    return machine.node(['-r', disguise, ...words]);
  };
  for (const script of Object.values(scripts).filter((line) => line.includes(' ci/'))) {
    const { status, stderr } = under('20.9.0', script.split(' ').slice(1));
    assert.equal(status, 1, script);
    assert.match(stderr, /^Earshot Chess needs Node 20\.10 or later/, script);
  }
  assert.match(under('20.9.0', ['dist/cli.js', '--help']).stderr, /needs Node 20\.10 or later/);
  for (const version of ['20.10.0', '22.0.0', '100.0.0']) {
    const { status, stderr } = under(version, ['-r', './ci/node-version.cjs', 'dist/cli.js', '-h']);
    assert.deepEqual([status, stderr], [0, ''], version);
  }
});

test('a wrong suite is refused with the right ones', (context) => {
  const { status, stderr } = bareMachine(context).node(['ci/test.js', 'modul']);
  assert.equal(status, 1);
  assert.match(stderr, /no suite "modul"\. Choose from: engine, fuzz, module/);
});

test('a schedule installs all its missing tools in one run of apt', NEEDS_SHEBANG, (context) => {
  const machine = bareMachine(context);
  machine.mock('cmake');
  mockApt(
    machine,
    `if (parameters.includes('install')) {
      const packages = parameters.slice(parameters.indexOf('--no-install-recommends') + 1);
      fs.appendFileSync(__dirname + '/calls', packages.join(' ') + '\\n');
      for (const name of packages) fs.writeFileSync(__dirname + '/' + name, '', { mode: 0o755 });
    }`,
  );
  const { status, stdout } = machine.evaluate(
    `import { withTools } from './ci/steps/preparations.js';
    import { runSchedule } from './ci/support/schedule.js';
    import { CLANG_FORMAT, CLANG_TIDY, CMAKE } from './ci/tools/catalogue.js';
    const job = (tool) => ({ name: tool.name, tools: [tool], run: async () => {} });
    await runSchedule(withTools([CLANG_FORMAT, CLANG_TIDY, CMAKE].map(job)));`,
  );
  assert.equal(status, 0);
  assert.equal(readFileSync(join(machine.programs, 'calls'), 'utf8'), 'clang-format clang-tidy\n');
  assert.match(stdout, /Finished: CMake[^]*Finished: tools[^]*Started: clang-format/);
});

test("installing a checkout's dependencies builds nothing, but any other use does", (context) => {
  const machine = bareMachine(context);
  const prepare = (command, project) =>
    machine.node(['ci/prepare.js'], { npm_command: command, npm_config_local_prefix: project });
  for (const command of ['install', 'ci']) assert.equal(prepare(command, ROOT).status, 0);
  assert.match(prepare('pack', ROOT).stderr, /Emscripten is missing/);
  assert.match(prepare('install', machine.home).stderr, /Emscripten is missing/);
});
