// Run in a new process: prints the milliseconds from nothing loaded to a game that can take a move.
// It imports nothing first, so that no library finds one of Node's modules already loaded.

const [name, stockfishLoader, stockfishScript] = process.argv.slice(2);

const STARTS = {
  async Earshot() {
    const { loadEngine } = await import('../../../dist/engine.js');
    (await loadEngine()).newGame();
  },
  async 'Stockfish 19 lite'() {
    const { default: load } = await import(stockfishLoader);
    await load(stockfishScript);
  },
  async chessops() {
    (await import('chessops/chess')).Chess.default();
  },
  async 'chess.js'() {
    new (await import('chess.js')).Chess();
  },
};

const start = performance.now();
await STARTS[name]();
console.log(performance.now() - start);
process.exit();
