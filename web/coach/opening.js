import { Scratch } from '../modes/scratch.js';

/**
 * Names the opening of the moves that led to the position on the board. It is no help with a move,
 * so no game's rules on aids forbid it.
 * @param {Pick<import('./index.js').Coach, 'engine' | 'stack' | 'text'>} coach
 */
export function tellOpening({ engine, stack, text }) {
  const { top } = stack;
  // A scratch board starts from a bare position, and the moves before it are its parent's.
  const views = top instanceof Scratch ? [top.parent.view, top.view] : [top.view];
  const [{ startFen: fen, options }] = views;
  const moves = views.flatMap((view) => view.moves);
  const answer = engine.askOpening({ fen, moves, variant: options.variant, locale: text.locale });
  const isAway = top instanceof Scratch && top.isOfGame;
  stack.tell({ text: isAway ? text('scratch.marker') : '' }, { text: answer.text });
}
