import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { provideStockfish } from '../../../ci/tools/stockfish.js';

/** Stockfish's WebAssembly build in a process of its own, ready for commands. */
export async function startStockfish() {
  const { script } = await provideStockfish();
  const child = spawn(process.execPath, [script], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function ask(command, answer) {
    child.stdin.write(`${command}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const match = answer.exec(line.value);
      if (match) return match;
    }
    throw new Error(`Stockfish ended without answering "${command}".`);
  }

  await ask('isready', /^readyok/);
  return {
    async perft(fen, depth) {
      const [, leaves] = await ask(`position fen ${fen}\ngo perft ${depth}`, /searched: (\d+)/);
      return Number(leaves);
    },
    close: () => child.kill(),
  };
}
