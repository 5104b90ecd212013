// Puzzles: a bundle of their own, with the puzzles that we ship.
import english from '../../locales/puzzles.en.json' with { type: 'json' };
import { Chooser } from './chooser.js';
import { playRound } from './round.js';
import { listSets } from './sets.js';

/** @param {import('../index.js').Coach} coach */
export async function openPuzzles(coach) {
  await coach.text.extend(english, 'puzzles');
  if (!coach.signal.aborted) new Chooser(coach).open();
}

/**
 * Goes straight into our own puzzles.
 * @param {import('../index.js').Coach} coach
 * @param {string} [motif] Only those that have it.
 */
export async function startPuzzles(coach, motif) {
  await coach.text.extend(english, 'puzzles');
  const [{ puzzles }] = listSets();
  const chosen = puzzles.filter(({ motifs }) => !motif || motifs.includes(motif));
  if (!coach.signal.aborted) playRound(coach, chosen, () => new Chooser(coach).open());
}
