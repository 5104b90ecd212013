// Which games count towards the player's rating.
import { count, countedGames, enter, isOpen, strikeOut } from '../storage/results.js';
import { MATCH_ME, ratingOf } from '../strengths.js';
import { USUAL_START } from './live-game.js';

/** @import { LiveGame } from './live-game.js' */

/** A shorter game was called off. */
const FEWEST_PLIES = 4;

/**
 * Enters a game against the bot if it may count, strikes it out once the player has had help, and
 * counts it at its end. A game that was never entered is not known to be unaided.
 * @param {LiveGame} live
 */
export function followRating(live) {
  const { stack, game, signal, started } = live;
  const { preferences, text } = stack;
  const opponent = ratingOf(live.view.seats.white) ?? ratingOf(live.view.seats.black);
  if (!opponent || live.isRemote) return;
  // Two boards on one page can start in the same millisecond.
  const name = `${started}-${game.about().seed}`;
  if (isNewAndEven(live)) enter(name, opponent);
  let hasEnded = Boolean(live.view.end) && !isOpen(name);

  function follow() {
    const { end, winner, moves } = live.view;
    // An import goes on in a new record, and leaves this game as it stood.
    const isSameGame = live.started === started;
    if (isSameGame && (live.hadHelp || (end && moves.length < FEWEST_PLIES))) strikeOut(name);
    // After an undo it may end again, and the first result stands.
    const isNews = end && !hasEnded && !live.isElsewhere;
    hasEnded ||= Boolean(end);
    if (!isNews) return;
    const counts = isSameGame && isOpen(name);
    if (counts) {
      count(name, winner ? (winner === live.person ? 'win' : 'loss') : 'draw');
      preferences.set('estimate', live.engine.estimateRating(countedGames()));
    }
    if (preferences.get('level') !== MATCH_ME) return;
    const rating = preferences.get('estimate');
    stack.tell({ text: text(counts ? 'rating.yours' : 'rating.uncounted', { rating }) });
  }

  stack.watchers.add(follow);
  signal.addEventListener('abort', () => stack.watchers.delete(follow));
  follow();
}

/** @param {LiveGame} live Whether it has just begun, as ordinary chess on even terms. */
function isNewAndEven({ game, view: { startFen, options } }) {
  const isUsual = startFen === USUAL_START && !options.variant && !options.clock?.blackSeconds;
  return isUsual && game.startEvents[0].type === 'start' && game.about().givenPlies === 0;
}
