import { studyOf } from '../game/replay.js';
import { showProgress } from '../library/progress.js';
import { button, html } from '../support/dom.js';
import { analyse } from './analyse.js';
import { mayCoach } from './hints.js';
import { keepMistakes } from './puzzles/mistakes.js';
import { retry } from './retry.js';
import { ReviewedGame, reviews } from './reviewed-game.js';

/**
 * @import { Study } from '../game/replay.js'
 * @import { Coach } from './index.js'
 */

/**
 * Reviews the game on the board.
 * @param {Coach} coach
 */
export async function reviewGame(coach) {
  const { table, narrator, text } = coach;
  if (table.onScratch) return table.refuseAway();
  const known = table.replay && reviews.get(table.replay);
  if (known) return known.introduce();
  const study = table.studied?.study ?? playedStudy(coach);
  // No game can hold a null move, so the review ends before the first.
  const pass = study.line.steps.findIndex(({ fen }) => fen);
  const moves = study.line.steps.slice(0, pass < 0 ? undefined : pass).map(({ move }) => move);
  if (moves.length === 0) return narrator.refuse(text('review.noMoves'));
  if (!mayCoach(coach)) return null;

  const { listener = 'both' } = study.save ? JSON.parse(study.save).speech : {};
  const person = listener === 'white' || listener === 'black' ? listener : null;
  const { white, black } = table.shown.view.seats;
  const request = { fen: study.startFen, moves, white: white.name, black: black.name, listener };
  const findings = await analyseWithDialog(coach, request);
  if (!findings) return null;
  // An imported game is not known to be the player's own.
  /** @type {import('../../wasm-bridge/types.js').Color[]} */
  const colors = person ? [person] : study.save && listener === 'both' ? ['white', 'black'] : [];
  const kept = keepMistakes(coach, { startFen: study.startFen, moves, review: findings, colors });
  new ReviewedGame(coach, study, findings, person).introduce();
  return narrator.say({ text: kept ? text.counted('review.kept', kept) : '' });
}

/**
 * @param {Coach} coach
 * @returns {Study}
 */
function playedStudy({ table, shelf }) {
  const { view } = table.match;
  const { save, started } = shelf.current();
  const score = view.winner ? { white: '1-0', black: '0-1' }[view.winner] : '1/2-1/2';
  return { ...studyOf(view), result: view.end ? score : '*', save, started };
}

/**
 * Never settles if the player cancels.
 * @param {Coach} coach
 * @param {Parameters<Coach['engine']['review']>[0]} request
 */
async function analyseWithDialog(coach, request) {
  const { dialogs, narrator, text } = coach;
  const running = new AbortController();
  const place = html('div');
  const progress = showProgress(coach, place, 'review');
  const stop = () => {
    running.abort();
    progress.stop();
  };
  coach.signal.addEventListener('abort', stop, { signal: running.signal });
  const cancel = button(text('dialog.cancel'), () => dialogs.close());
  dialogs.open({
    title: text('review.running'),
    kind: 'question',
    content: [place, html('div', { class: 'buttons' }, cancel)],
    focus: cancel,
    onClose() {
      if (!running.signal.aborted) narrator.say({ text: text('review.cancelled') });
      stop();
    },
  });
  try {
    const options = { signal: running.signal, onProgress: progress.set };
    return await analyse(coach, 'review', request, options).finally(stop);
  } catch (error) {
    dialogs.close();
    narrator.refuse(/** @type {Error} */ (error).message);
    return null;
  }
}

/**
 * Does something at the reviewed move that is on the board, or says that there is no review.
 * @param {Coach} coach
 * @param {'previousMoment' | 'nextMoment' | 'tryAgain'} action
 */
export function actInReview(coach, action) {
  const { table, narrator, text } = coach;
  if (table.onScratch) return table.refuseAway();
  const { replay } = table;
  const review = replay && reviews.get(replay);
  if (!review) return narrator.refuse(text('review.notOpen'));
  const ply = replay.guide ? review.attempted : replay.mainPlace - 1;
  if (action !== 'tryAgain') return review.step(ply, action === 'nextMoment' ? 1 : -1);
  if (!review.findings.moves[ply]) return narrator.refuse(text('review.noMoveHere'));
  return retry(coach, review, ply);
}
