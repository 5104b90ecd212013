import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST } from '../../ci/support/paths.js';
import { urlsForOthers } from '../../web/server/addresses.js';
import { startServer } from '../../web/server/server.js';
import { ask, scratchFolder } from './support.js';

const COMMAND = join(DIST, 'cli.js');

const finish = (...flags) =>
  spawnSync(process.execPath, [COMMAND, '--no-tables', ...flags], {
    encoding: 'utf8',
    timeout: 30_000,
  });

async function start(context, ...flags) {
  const child = spawn(process.execPath, [COMMAND, ...flags], {
    env: { ...process.env, XDG_DATA_HOME: scratchFolder() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  context.after(() => child.kill());
  const [printed] = await once(child.stdout, 'data');
  return { child, printed: String(printed), url: /http:\S+/.exec(printed)[0] };
}

test('the command serves the page and the engine at the address that it prints', async (context) => {
  const { url } = await start(context, '--port', '0', '--data', scratchFolder());
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(String((await ask(url, '/')).body), /<title>.*Earshot Chess/);
  assert.ok(WebAssembly.validate((await ask(url, '/engine.wasm')).body));
});

test('on every interface, it prints the addresses for others, and gives them to its own page', async (context) => {
  const { url, printed } = await start(context, '--port', '0', '--host', '0.0.0.0');
  const expected = urlsForOthers({ address: '0.0.0.0', port: new URL(url).port });
  assert.deepEqual(printed.match(/(?<=Other devices can use )\S+/g) ?? [], expected);
  const given = async (headers) =>
    JSON.parse((await ask(url, '/server.json', { headers })).body).addresses ?? [];
  assert.deepEqual(await given({}), expected);
  assert.deepEqual(await given({ Host: 'localhost:8064' }), expected);
  assert.deepEqual(await given({ Host: 'chess.test' }), []);
  assert.deepEqual(await given({ 'X-Forwarded-For': '192.0.2.1' }), []);
});

test('the addresses for others are never loopback, and the likeliest is first', () => {
  const four = (address, internal) => ({ address, family: 'IPv4', internal });
  const six = (address) => ({ address, family: 'IPv6' });
  const interfaces = {
    lo: [four('127.0.0.1', true)],
    docker0: [four('172.17.0.1')],
    wlan0: [six('fe80::1'), six('2001:db8::5'), four('192.0.2.5')],
  };
  const hosts = (address) =>
    urlsForOthers({ address, port: 1 }, interfaces).map((url) => new URL(url).hostname);
  assert.deepEqual(hosts('0.0.0.0'), ['192.0.2.5', '172.17.0.1']);
  assert.deepEqual(hosts('::'), ['192.0.2.5', '[2001:db8::5]', '172.17.0.1']);
  assert.deepEqual(hosts('192.0.2.5'), ['192.0.2.5']);
  assert.deepEqual(hosts('127.0.0.1'), []);
});

test('with no port given, a second command moves to a free one', async (context) => {
  const first = await start(context);
  const second = await start(context);
  assert.notEqual(second.url, first.url);
  assert.equal((await ask(second.url, '/')).status, 200);
});

test('a port that was asked for and is in use is an error', async (context) => {
  const { url, close } = await startServer({ root: DIST });
  context.after(close);
  const { port } = new URL(url);
  const { status, stderr } = finish('--port', port);
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`port ${port}\\. The port is in use`));
});

test('--help names every flag', () => {
  const { status, stdout } = finish('--help');
  assert.equal(status, 0);
  assert.match(
    stdout,
    /--port N.*--host H.*--data DIR]\s+.*--origin.*--proxy.*--limit.*--no-tables/,
  );
});

test('a bad flag is named, with the usage and no stack trace', () => {
  const cases = [
    [['--port', 'eighty'], /"eighty"/],
    [['--port', '65536'], /"65536"/],
    [['--port='], /--port needs/],
    [['--port'], /--port.*missing/],
    [['--host='], /--host needs/],
    [['--origin', 'example.org'], /--origin needs.*"example.org"/],
    [['--limit', 'chairs=2'], /"chairs=2".*spectators/],
    [['--limit', 'tables=0'], /tables needs a number from 1/],
    [['--limit', 'heartbeatSeconds=9999999'], /heartbeatSeconds needs/],
    [['--colour'], /--colour/],
    [['play'], /play/],
  ];
  for (const [flags, message] of cases) {
    const { status, stderr } = finish(...flags);
    assert.equal(status, 2, flags.join(' '));
    assert.match(stderr.split('\n')[0], message);
    assert.match(stderr, /Usage: earshot-chess/);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  const options = {
    skip: process.platform === 'win32' && 'Windows has no signals',
    timeout: 30_000,
  };
  test(`${signal} ends the command cleanly with a request half sent`, options, async (context) => {
    const { child, url } = await start(context, '--port', '0');
    const { hostname, port } = new URL(url);
    const socket = connect(Number(port), hostname).on('error', () => {});
    await once(socket, 'connect');
    socket.write('GET / HTTP/1.1\r\n');
    child.kill(signal);
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });
}
