import assert from 'node:assert/strict';

/** Checks that the command is accepted and that its events can be spoken, and gives the reply. */
export function accepted(game, command) {
  const reply = game.send(command);
  assert.equal(reply.ok, true, `${JSON.stringify(command)} was refused: ${reply.error?.text}`);
  for (const event of reply.events) assertSpeakable(event.text);
  return reply;
}

/** Checks that the refusal has this code, can be spoken and changes nothing, and gives it. */
export function refused(game, command, code) {
  const before = game.view();
  const { ok, error, events, view } = game.send(command);
  assert.deepEqual({ ok, code: error?.code }, { ok: false, code }, error?.text);
  assertSpeakable(error.text);
  assert.deepEqual(events, []);
  assert.deepEqual(view, before);
  assert.deepEqual(game.view(), before);
  return error;
}

/** Checks that the call throws an error with this code and a readable message. */
export function assertThrowsCode(call, code) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error);
    assert.equal(error.code, code, error.message);
    assertSpeakable(error.message);
    return true;
  });
}

/** Whole sentences, with no slot left unfilled and nothing of the program's own showing. */
export function assertSpeakable(text) {
  assert.match(text, /^\S.*[.!?]$/s);
  assert.doesNotMatch(text, /[{}_]| {2}| [.,]|undefined|\(null\)/);
}

/** Compares only the fields that are named. */
export function assertHas(actual, expected) {
  const named = Object.keys(expected).map((field) => [field, actual[field]]);
  assert.deepEqual(Object.fromEntries(named), expected);
}
