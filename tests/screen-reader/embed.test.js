import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { startExample } from '../../docs/example/relay.js';
import { FOLDER, hostPage, startSite } from '../browser/support/embedding.js';
import { visitSite } from './support/session.js';

test("the example's board is heard through the site's own speech, once", async (t) => {
  const example = await startExample();
  t.after(example.close);
  const { origin } = new URL(example.url);
  const north = new WebSocket(`${origin.replace('http', 'ws')}/relay`, { origin });
  const send = (packet) => north.send(JSON.stringify(packet));
  await once(north, 'open');
  send({ type: 'join', name: 'North' });

  const listener = await visitSite(t, example.url);
  await listener.tabTo(/Your name/);
  await listener.submit('South', /You are black/);
  send({ type: 'fact', fact: { seq: 1, type: 'move', move: 'e2e4' } });
  await listener.hear(/North moves pawn from E2 to E4/);
  await listener.press('Up', /E6/);
  await listener.typeMove('e5', /You move pawn from E7 to E5/);
  await listener.press('F2', /North, white/);
  const transcript = await listener.transcript();
  assert.equal(transcript.match(/E2 to E4/g).length, 1);
});

test('a board in a frame from another origin takes the arrow keys', async (t) => {
  const source = `${await startSite(t, {})}${FOLDER}frame.html?opponent=local`;
  const frame = `<iframe title="Chess" width="900" height="600" src="${source}"></iframe>`;
  const files = { '/host.html': hostPage(`<h1>Room</h1><button>Lobby</button>${frame}`) };
  const listener = await visitSite(t, `${await startSite(t, files, 'frame-src *')}/host.html`);
  await listener.tabTo(/Lobby/);
  // Orca misses the first focus in a frame, which is why that is not the board's.
  await listener.press('Tab', /^/);
  await listener.press('Tab', /E2/);
  await listener.press('Up', /E3/);
  await listener.press('t', /White to move/);
  await listener.press('shift+Tab', /Go to the game/);
  await listener.press('Return', /E3/);
});
