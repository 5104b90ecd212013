import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Store } from '../../web/storage/store.js';
import { Preferences, store as settings } from '../../web/support/preferences.js';

test('with no storage, values last in memory and a write says that they will not outlast it', () => {
  const store = new Store('notes.');
  assert.equal(store.write('one', { moves: 2 }), false);
  store.writeText('cut', '{"mov');
  assert.deepEqual([store.read('one'), store.read('cut')], [{ moves: 2 }, undefined]);
  store.remove('cut');
  assert.deepEqual(store.names(), ['one']);
});

test('a preference reaches each board on the page, until its follower stops', (t) => {
  const [one, other] = [new Preferences(t.signal), new Preferences(t.signal)];
  const following = new AbortController();
  const seen = [];
  other.follow(['volume'], () => seen.push(other.get('volume')), following.signal);
  one.set('volume', 0);
  following.abort();
  one.set('volume', 40);
  assert.deepEqual([seen, other.get('volume')], [[70, 0], 40]);
});

test('each setting of the first format opens', (t) => {
  const path = new URL('../fixtures/settings-1.json', import.meta.url);
  const items = Object.entries(JSON.parse(readFileSync(path, 'utf8')));
  assert.equal(items.length, 17);
  for (const [key, text] of items) {
    const name = key.replace('earshot-chess.', '');
    // What this asked for, a move field that stays, is now so for everyone.
    if (name === 'keepBox') continue;
    assert.notEqual(new Preferences(t.signal).get(name), JSON.parse(text), name);
    settings.writeText(name, text);
    assert.equal(new Preferences(t.signal).get(name), JSON.parse(text), name);
  }
});
