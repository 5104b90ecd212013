// Leads from a review's thing to practise to its lesson or its puzzles.
import { part } from './part.js';
import { MOTIFS } from './puzzles/puzzle.js';

/** @type {Record<string, string | undefined>} The topics that a lesson teaches. */
export const LESSON_FOR = {
  stalemate: 'stalemate',
  trades: 'values',
  kingSafety: 'castleEarly',
  development: 'develop',
  activeKing: 'activeKing',
};

/**
 * Any other topic gets the puzzles of its motif, or else those of every motif.
 * @param {import('./index.js').Coach} coach
 * @param {string} topic
 */
export async function practise(coach, topic) {
  const { stack } = coach;
  const asked = stack.top;
  const lesson = LESSON_FOR[topic];
  if (lesson) {
    const lessons = await part(coach, import('./lessons/index.js'));
    if (stack.top === asked) await lessons?.startLesson(coach, lesson);
  } else {
    const puzzles = await part(coach, import('./puzzles/index.js'));
    const motif = MOTIFS.includes(topic) ? topic : undefined;
    if (stack.top === asked) await puzzles?.startPuzzles(coach, motif);
  }
}
