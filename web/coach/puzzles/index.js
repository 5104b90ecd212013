// Puzzles: a bundle of their own, with the puzzles that we ship.
import english from '../../locales/puzzles.en.json' with { type: 'json' };
import { Chooser } from './chooser.js';

/** @param {import('../index.js').Coach} coach */
export async function openPuzzles(coach) {
  await coach.text.extend(english, 'puzzles');
  if (!coach.signal.aborted) new Chooser(coach).open();
}
