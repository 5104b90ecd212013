import { Review } from '../modes/review.js';
import { mayCoach, noteHelp } from './hints.js';
import { loadOverview, moveTimes, withKnownLine } from './overview.js';
import { keepMistakes } from './puzzles/mistakes.js';
import { playersRating } from './players-rating.js';
import { retry } from './retry.js';

/** @import { Color, Review as Findings, ReviewRequest } from '../../wasm-bridge/types.js' */

/**
 * Reviews the game on the board.
 * @param {import('./index.js').Coach} coach
 * @param {(request: ReviewRequest) => Promise<Findings | null>} examine
 */
export async function reviewGame(coach, examine) {
  const { stack, text } = coach;
  const mode = stack.top;
  const { study, view } = mode;
  const { startFen, variant, line, listener = 'both', givenPlies: from = 0 } = study;
  // No game can hold a null move, so the review ends before the first.
  const pass = line.steps.findIndex(({ fen }) => fen);
  const moves = line.steps.slice(0, pass < 0 ? undefined : pass).map(({ move }) => move);
  if (moves.length <= from) return stack.refuse(text('review.noMoves'));
  if (!mayCoach(coach)) return null;

  const names = { white: view.seats.white.name, black: view.seats.black.name };
  const times = moveTimes(coach.engine, study)?.slice(0, pass < 0 ? undefined : pass);
  const rating = playersRating(study, view.seats, stack.preferences.get('estimate'));
  const request = { fen: startFen, variant, moves, from, times, rating, listener, ...names };
  const [findings, overviewOf] = await Promise.all([examine(request), loadOverview(coach)]);
  if (!findings || stack.isEmpty) return null;
  noteHelp(stack, mode);
  const person = listener === 'white' || listener === 'black' ? listener : null;
  // An imported game is not known to be the player's own.
  /** @type {Color[]} */
  const colors = person ? [person] : study.save && listener === 'both' ? ['white', 'black'] : [];
  // A puzzle is standard chess.
  const kept =
    !variant && keepMistakes(stack.top.game, { startFen, moves, review: findings, colors });
  /** @type {import('../modes/review.js').Reviewed} */
  const reviewed = {
    study: withKnownLine(study, findings),
    findings,
    overview: overviewOf(findings),
    person,
    onShown: coach.goToBoard,
    retry: (found) => retry(coach, reviewed, found),
  };
  Review.open(stack, reviewed).introduce();
  return stack.tell({ text: kept ? text.counted('review.kept', kept) : '' });
}
