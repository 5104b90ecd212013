import { analyse } from './analyse.js';

/**
 * @import { Coach } from './index.js'
 * @typedef {Awaited<ReturnType<import('../../wasm-bridge/engine.js').Engine['hint']>>} Hint
 */

/** @type {WeakMap<object, { key: string, hint?: Hint, given: number }>} By the game on the board. */
const latest = new WeakMap();

/**
 * Says the next step of the hint for the position on the board: the idea, the piece, the move.
 * @param {Coach} coach
 * @param {string} [move] The move to lead to, where there is a known answer.
 * @returns {Promise<number>} How many steps have now been given; 0 if this gave none.
 */
export async function giveHint(coach, move) {
  const { table, narrator, text, screen } = coach;
  const { shown } = table;
  const { fen, startFen, moves, turn } = shown.view;
  if (!mayHint(coach)) return 0;
  const key = `${fen} ${move} ${JSON.stringify(table.speech)}`;
  const state = latest.get(shown)?.key === key ? latest.get(shown) : undefined;
  // A second press while the first is being worked out must not skip a step.
  if (state && !state.hint) return 0;
  const current = state ?? { key, given: 0 };
  latest.set(shown, current);
  try {
    current.hint ??= await analyse(coach, 'hint', { fen: startFen, moves, move, listener: turn });
  } catch (error) {
    latest.delete(shown);
    narrator.refuse(/** @type {Error} */ (error).message);
    return 0;
  }
  if (table.shown !== shown || shown.view.fen !== fen || screen.element.hidden) return 0;
  const { steps } = current.hint;
  current.given = Math.min(current.given + 1, steps.length);
  const more = current.given === 1 ? text('hint.more') : '';
  narrator.say({ text: steps[current.given - 1] }, { text: more });
  const squares = [current.hint.move.slice(0, 2), current.hint.move.slice(2, 4)];
  mark(coach, squares.slice(0, current.given - 1));
  return current.given;
}

/**
 * Whether the coach may speak of the game being played, or of a copy of it. If not, it says why,
 * or asks the opponent.
 * @param {Coach} coach
 */
export function mayCoach({ table, narrator, text }) {
  const { match } = table;
  if (!table.hasGame || match.view.hints || match.view.end || isUnrelated(table)) return true;
  if (!table.isAway) table.act({ type: 'requestHints' });
  else narrator.refuse(text(match.view.options.aids ? 'hint.notAgreed' : 'hint.aidsOff'));
  return false;
}

/**
 * Whether the board shows nothing that could help in the game being played.
 * @param {Coach['table']} table
 */
function isUnrelated({ match, studied, onScratch, isAtLiveTable }) {
  if (!studied) return false;
  if (studied.guide && !onScratch) return true;
  // Any position can be reached in a replay, and an opponent online cannot see it done.
  if (isAtLiveTable) return false;
  const { startFen, moves } = match.view;
  const { steps } = studied.study.line;
  const isCopy =
    studied.study.startFen === startFen &&
    steps.length === moves.length &&
    steps.every(({ move }, ply) => move === moves[ply]);
  return !(isCopy && match.inProgress);
}

/** @param {Coach} coach */
function mayHint(coach) {
  const { table, narrator, text } = coach;
  const { end, turn } = table.shown.view;
  const person = table.isAway && !table.replay?.guide ? null : (table.replay ?? table.match).person;
  if (end) narrator.refuse(table.peek({ what: 'turn' }).text);
  else if (!mayCoach(coach)) return false;
  else if (person && person !== turn && !table.onScratch) narrator.refuse(text('hint.notYourTurn'));
  else return true;
  return false;
}

/**
 * Shows the hinted squares to those who see the board, until the position or the board changes.
 * @param {Coach} coach
 * @param {string[]} squares
 */
function mark({ screen, table }, squares) {
  const { shown } = table;
  const { fen } = shown.view;
  const cells = squares.map((square) => screen.board.grid.querySelector(`[data-square=${square}]`));
  const clear = () => {
    if (table.shown === shown && shown.view.fen === fen) return;
    for (const cell of cells) cell?.removeAttribute('data-hinted');
    screen.followers.delete(clear);
  };
  for (const cell of cells) cell?.setAttribute('data-hinted', '');
  screen.followers.add(clear);
}
