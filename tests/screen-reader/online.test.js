import { once } from 'node:events';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { runHost } from '../browser/support/tables.js';
import { useOrca } from './support/session.js';

const visit = useOrca();

test('a friend follows a link, joins by name, and hears the game and who leaves', async (t) => {
  const { url } = await runHost(t);
  const north = new WebSocket(`${url.replace('http', 'ws')}tables`, {
    origin: new URL(url).origin,
  });
  const send = (message) => north.send(JSON.stringify(message));
  await once(north, 'open');
  send({ type: 'create', token: 'a1'.repeat(16), name: 'North', color: 'white', options: {} });
  const { table } = JSON.parse((await once(north, 'message'))[0]);

  const listener = await visit(t, `${url}?table=${table}`);
  await listener.hear(/Your name/);
  await listener.submit('South', /North is white\. You are black/);
  send({ type: 'fact', game: 1, fact: { seq: 1, type: 'move', by: 'white', move: 'e2e4' } });
  await listener.hear(/North moves pawn from E2 to E4/);
  await listener.press('Up', /E6/);
  await listener.typeMove('e5', /You move pawn from E7 to E5/);
  north.close();
  await listener.hear(/North has left the table/);
});
