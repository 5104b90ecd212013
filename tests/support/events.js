import assert from 'node:assert/strict';

export const said = (reply) => reply.events.map((event) => event.text).join(' ');
export const eventTypes = (reply) => reply.events.map((event) => event.type);

/** The one event of this type. */
export function eventOf(reply, type) {
  const found = reply.events.filter((event) => event.type === type);
  assert.equal(found.length, 1, `one ${type} event among: ${eventTypes(reply)}`);
  return found[0];
}
