// Goes through the chosen puzzles, passing over those that are solved.
import { Attempt } from './attempt.js';
import { isSolved, noteSolved, tally } from './progress.js';

/**
 * @import { Coach } from '../index.js'
 * @import { Puzzle } from './puzzle.js'
 */

let hasWarned = false;

/**
 * @param {Coach} coach
 * @param {Puzzle[]} puzzles At least one.
 * @param {() => void} onEnd When none is left to go on to.
 */
export function playRound(coach, puzzles, onEnd) {
  const { narrator, text } = coach;
  // Someone who chooses a finished set wants to go through it again.
  const isRepeat = puzzles.every(isSolved);

  /** @param {Puzzle} puzzle */
  function record(puzzle) {
    const mustWarn = !noteSolved(puzzle) && !hasWarned;
    hasWarned ||= mustWarn;
    const { solved, total } = tally(puzzles);
    const onward = solved === total && !isRepeat ? 'puzzles.allSolved' : 'puzzles.onward';
    return text(onward, { solved, total }) + (mustWarn ? ` ${text('puzzles.notStored')}` : '');
  }

  /** @param {number} index */
  function next(index) {
    const isDue = (/** @type {Puzzle} */ puzzle) => isRepeat || !isSolved(puzzle);
    const later = puzzles.findIndex((puzzle, at) => at > index && isDue(puzzle));
    const found = later >= 0 || isRepeat ? later : puzzles.findIndex(isDue);
    if (found < 0) onEnd();
    else show(found);
  }

  /** @param {number} index */
  function show(index) {
    const puzzle = puzzles[index];
    const place = text('puzzles.place', { number: index + 1, total: puzzles.length });
    const grade = puzzle.grade ? text(`puzzles.grade.${puzzle.grade}`) : '';
    try {
      new Attempt(coach, puzzle, {
        title: grade ? `${place}: ${grade}` : place,
        place,
        onSolved: () => record(puzzle),
        onNext: () => next(index),
        onPrevious: () => (index > 0 ? show(index - 1) : narrator.refuse(text('puzzles.first'))),
      });
    } catch (error) {
      if (!(error instanceof Error && 'code' in error)) throw error;
      // Only damaged storage holds such a puzzle, and it must not block those after it.
      narrator.refuse(text('puzzles.damaged', { reason: error.message }));
      puzzles = puzzles.filter((other) => other !== puzzle);
      next(index - 1);
    }
  }

  next(-1);
}
