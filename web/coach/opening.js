/**
 * Names the opening of the moves that led to the position on the board. It is no help with a move,
 * so no game's rules on aids forbid it.
 * @param {Pick<import('./index.js').Coach, 'engine' | 'stack' | 'text'>} coach
 */
export function tellOpening({ engine, stack, text }) {
  const { views, marker } = stack.top;
  const [{ startFen: fen, options }] = views;
  const moves = views.flatMap((view) => view.moves);
  const answer = engine.askOpening({ fen, moves, variant: options.variant, locale: text.locale });
  stack.tell({ text: marker }, { text: answer.text });
}
