import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { startServer } from '../../web/server/server.js';
import { ask } from './support.js';

const IS_UNIX = process.platform !== 'win32';
const PAGE = '<!doctype html><title>Šah</title>';
const TYPES = {
  'page.js': 'text/javascript; charset=utf-8',
  'page.css': 'text/css; charset=utf-8',
  'engine.wasm': 'application/wasm',
  'icon.svg': 'image/svg+xml',
  'manifest.webmanifest': 'application/manifest+json',
  LICENSE: 'text/plain; charset=utf-8',
  'NOTICES.txt': 'text/plain; charset=utf-8',
  'server.json': 'application/json',
  'icon.png': 'image/png',
};

const scratch = mkdtempSync(join(tmpdir(), 'earshot-server-'));
const root = join(scratch, 'site');
// Its name starts as the root's does, which a careless comparison of paths would let through.
const neighbour = join(scratch, 'site-private');
mkdirSync(join(root, 'folder'), { recursive: true });
mkdirSync(neighbour);
writeFileSync(join(neighbour, 'note.txt'), 'private');
writeFileSync(join(root, 'index.html'), PAGE);
writeFileSync(join(root, 'index.html.gz'), gzipSync(PAGE));
for (const name of [...Object.keys(TYPES), '.hidden', 'two words.txt']) {
  writeFileSync(join(root, name), name);
}

const { url, close } = await startServer({ root });
after(async () => {
  await close();
  rmSync(scratch, { recursive: true });
});

test('only this computer is served by default', () => {
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
});

test('the root is the page, whatever the query', async () => {
  for (const path of ['/', '/index.html', '/?opponent=bot&fen=8/8/../%']) {
    const { status, headers, body } = await ask(url, path);
    assert.deepEqual([status, String(body)], [200, PAGE], path);
    assert.equal(headers['content-type'], 'text/html;charset=utf-8');
  }
});

test('each kind of file has its type', async () => {
  for (const [name, type] of Object.entries(TYPES)) {
    assert.equal((await ask(url, `/${name}`)).headers['content-type'], type);
  }
});

test('an escaped name is found', async () => {
  assert.equal(String((await ask(url, '/two%20words.txt')).body), 'two words.txt');
});

test('the compressed copy goes only to a client that accepts gzip', async () => {
  const asking = (codings) => ask(url, '/', { headers: { 'Accept-Encoding': codings } });
  for (const codings of ['gzip', 'br, gzip;q=0.5']) {
    const { headers, body } = await asking(codings);
    assert.equal(headers['content-encoding'], 'gzip');
    assert.equal(headers['content-type'], 'text/html;charset=utf-8');
    assert.equal(headers.vary, 'Accept-Encoding');
    assert.equal(String(gunzipSync(body)), PAGE);
  }
  for (const codings of ['br', 'identity']) {
    assert.equal(String((await asking(codings)).body), PAGE, codings);
  }
});

test('a cached file is confirmed until it changes', async () => {
  writeFileSync(join(root, 'changing.js'), 'old');
  const first = await ask(url, '/changing.js');
  assert.equal(first.headers['cache-control'], 'no-cache');
  const again = () =>
    ask(url, '/changing.js', { headers: { 'If-None-Match': first.headers.etag } });
  assert.equal((await again()).status, 304);
  writeFileSync(join(root, 'changing.js'), 'newer');
  assert.equal(String((await again()).body), 'newer');
});

test('a name with a hash is cached for good, but not while it is missing', async () => {
  for (const name of ['0123456789.page.js', 'chunk-ARQFRGK2.js']) {
    assert.equal((await ask(url, `/${name}`)).headers['cache-control'], undefined);
    writeFileSync(join(root, name), '');
    assert.match((await ask(url, `/${name}`)).headers['cache-control'], /max-age=\d{8}, immutable/);
  }
});

test('a request for a range gets the whole file, even if the range runs backwards', async () => {
  const { status, body } = await ask(url, '/', { headers: { Range: 'bytes=9-2' } });
  assert.deepEqual([status, String(body)], [200, PAGE]);
});

test('a file that cannot be opened ends that answer alone', { skip: !IS_UNIX }, async (context) => {
  // Not even root can read a socket as a file.
  const socket = createServer().listen(join(root, 'socket.js'));
  context.after(() => socket.close());
  await once(socket, 'listening');
  await assert.rejects(ask(url, '/socket.js'), { code: 'ECONNRESET' });
  assert.equal((await ask(url, '/')).status, 200);
});

test('HEAD gives the length and no body', async () => {
  const { status, headers, body } = await ask(url, '/', { method: 'HEAD' });
  assert.deepEqual([status, body.length], [200, 0]);
  assert.equal(Number(headers['content-length']), Buffer.byteLength(PAGE));
});

test('other methods are refused', async () => {
  const { status, headers } = await ask(url, '/', { method: 'POST' });
  assert.deepEqual([status, headers.allow], [405, 'GET, HEAD']);
});

test('missing files, folders and hidden files are not found', async () => {
  const paths = [
    '/missing.js',
    '/folder',
    '/folder/',
    '/.hidden',
    '/%2Ehidden',
    '/page.js/more',
    '////x',
  ];
  for (const path of [...paths, `/${'long'.repeat(2000)}`]) {
    assert.equal((await ask(url, path)).status, 404, path);
  }
});

test('nothing outside the root is served', async () => {
  const prefixes = ['/../', '/%2e%2e/', '/..%2f', '/..%5c', '/folder/../../'];
  const paths = prefixes.map((prefix) => `${prefix}site-private/note.txt`);
  for (const path of paths) {
    assert.equal((await ask(url, path)).status, 404, path);
  }
});

test('a malformed address is refused and the server goes on', async () => {
  for (const path of ['/%', '/%E0%A4%A', '/%00', '*']) {
    assert.equal((await ask(url, path)).status, 404, path);
  }
  assert.equal((await ask(url, '/')).status, 200);
});

test("the policy allows only the site's own scripts, and WebAssembly", async () => {
  const { headers } = await ask(url, '/');
  const directives = headers['content-security-policy'].split('; ');
  assert.ok(directives.includes("default-src 'self'"));
  assert.ok(directives.includes("script-src 'self' 'wasm-unsafe-eval'"));
  assert.equal(headers['x-content-type-options'], 'nosniff');
});
