import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOCAL } from '../browser/support/positions.js';
import { visit } from './support/session.js';

test('a lesson is chosen, heard whole, got wrong, hinted and solved', async (t) => {
  const listener = await visit(t, LOCAL, { replyPause: 0 });
  await listener.press('shift+h', /Lessons: 0 of \d+ done.*Tour of the board/);
  await listener.tabTo(/The rook/);
  // What comes before a change of focus is cut short, so the square must come first.
  await listener.press('Return', /D1: white rook.*The rook\. Your pieces.*Take the knight\./);
  await listener.typeMove('Rd2', /D1 to D2.*captures nothing.*Try again/);
  await listener.press('h', /both on file D/);
  await listener.press('shift+n', /Take the knight/);
  await listener.typeMove('Rxd5', /take a knight.*up the file.*H7 to H6.*take the bishop/);
  await listener.typeMove('Rxa5', /Lesson complete\. Choose Next for: The bishop/);
  await listener.press('Next', /B2: white bishop.*The bishop\. Your pieces.*Take the rook/);
  await listener.press('shift+h', /1 of \d+ done/);
  await listener.tabTo(/The rook, done/);
  assert.equal(listener.transcriptSoFar.match(/Lesson complete/g).length, 1);
});

test('the tour is found on the welcome panel, and each step follows its answer', async (t) => {
  const listener = await visit(t, {});
  await listener.tabTo(/Take the tour/);
  await listener.press('Return', /Focus mode.*Tour of the board.*by mouse or touch/);
  await listener.press('Right', /F1/);
  await listener.press('Right', /G1: white knight.*Press Enter on G1/);
  await listener.press('Return', /take the knight to F3/);
  await listener.press('Next', /Press B/);
  await listener.press('b', /press V/);
  await listener.press('Next Next Next', /question mark/);
  assert.doesNotMatch(await listener.press('question', /Commands, rules and tips/), /enough/);
  await listener.press('Escape', /C3: white knight.*You know enough to play/);
});
