// The coach: a bundle of its own, loaded with its styles and the full engine when first asked for.
import english from '../locales/coach.en.json' with { type: 'json' };
import { loadStyles } from '../support/styles.js';
import { giveHint } from './hints.js';
import { actInReview, reviewGame } from './review.js';
import { guardAgainstBlunders } from './warning.js';

/**
 * @typedef {object} Board
 * @property {import('../game/table.js').Table} table
 * @property {import('../game/lobby.js').Lobby} lobby
 * @property {import('../game/controller.js').Controller} controller
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {import('../support/preferences.js').Preferences} preferences
 */

/**
 * @typedef {import('../game/shelf.js').LibraryContext & Board} Parts
 * @typedef {object} Extras
 * @property {import('../../wasm-bridge/engine.js').Engine} engine
 * @property {boolean} wasTyped The coach was called from the move box that stays open.
 * @typedef {Parts & Extras} Coach
 */

const ABOUT_THE_BOARD = ['hint', 'review', 'previousMoment', 'nextMoment', 'tryAgain'];

/** @type {Record<string, (coach: Coach) => unknown>} */
const ACTIONS = {
  hint: (coach) => giveHint(coach),
  review: reviewGame,
  previousMoment: (coach) => actInReview(coach, 'previousMoment'),
  nextMoment: (coach) => actInReview(coach, 'nextMoment'),
  tryAgain: (coach) => actInReview(coach, 'tryAgain'),
  guard: guardAgainstBlunders,
  puzzles: (coach) =>
    import('./puzzles/index.js').then(
      ({ openPuzzles }) => openPuzzles(coach),
      () => coach.narrator.refuse(coach.text('loadFailed')),
    ),
  lessons: (coach) => fromLessons(coach, 'showLessons'),
  tour: (coach) => fromLessons(coach, 'startTour'),
};

/**
 * @param {Parts} parts
 * @param {string} action
 */
export async function perform(parts, action) {
  const { narrator, signal, text, lobby, table, screen } = parts;
  const { shown } = table;
  const wasTyped = screen.box.hasFocus;
  const texts = text.extend(english, 'coach');
  const styles = [loadStyles('library.css'), loadStyles('coach.css')];
  const loading = Promise.all([parts.loadFullEngine(), lobby.ready, texts, ...styles]);
  const [engine] = await loading.catch(() => [null]);
  // The first load can be slow, and what was asked of one board is not for the next.
  if (signal.aborted || (ABOUT_THE_BOARD.includes(action) && (!shown || table.shown !== shown)))
    return;
  if (engine) await ACTIONS[action]({ ...parts, engine, wasTyped });
  else narrator.refuse(text('loadFailed'));
}

/**
 * @param {Coach} coach
 * @param {'showLessons' | 'startTour'} name
 */
async function fromLessons(coach, name) {
  const loaded = await import('./lessons/index.js').catch(() => {});
  if (!loaded) coach.narrator.refuse(coach.text('loadFailed'));
  else if (!coach.signal.aborted) loaded[name](coach);
}
