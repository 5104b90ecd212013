/** The positions of an EPD file, each with its operations as lists of operands. */
export function readEpd(text) {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => {
      const fields = line.trim().split(/\s+/);
      const operations = fields
        .slice(4)
        .join(' ')
        .split(';')
        .map((operation) => operation.trim().split(' '));
      return {
        ...Object.fromEntries(operations.map(([name, ...operands]) => [name, operands])),
        fen: fields.slice(0, 4).join(' '),
      };
    });
}

/** Whether the engine's move is one that the position's `bm` operation lists, in SAN. */
export function isBestMove(engine, { fen, bm }, move) {
  return bm.some((text) => {
    const game = engine.newGame({ fen });
    const { view } = game.send({ type: 'move', by: game.view().turn, text });
    game.close();
    return view.moves[0] === move;
  });
}
