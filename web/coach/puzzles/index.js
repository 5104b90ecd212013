// Puzzles: a bundle of their own, with the puzzles that we ship.
import english from '../../locales/puzzles.en.json' with { type: 'json' };
import { Chooser } from './chooser.js';

/** @param {import('../index.js').Coach} coach */
export function openPuzzles(coach) {
  coach.text.extend(english);
  new Chooser(coach).open();
}
