// Talks to a UCI engine in another process.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** A mate counts as this many centipawns. */
export const MATE_SCORE = 30000;

export class UciProcess {
  #child;
  #lines;
  #failure = '';

  /** @param {string[]} command */
  constructor([program, ...parameters]) {
    this.#child = spawn(program, parameters, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#child.on('error', (error) => (this.#failure = ` (${error.message})`));
    // A write to an engine that has died is reported by the next read.
    this.#child.stdin.on('error', () => {});
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
  }

  /** @param {string} text */
  send(text) {
    this.#child.stdin.write(`${text}\n`);
  }

  /**
   * The lines up to and including the first that matches.
   * @param {RegExp} pattern
   */
  async readUntil(pattern) {
    const lines = [];
    for (;;) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Error(`${this.#child.spawnfile} ended early${this.#failure}.`);
      lines.push(value);
      if (pattern.test(value)) return lines;
    }
  }

  /** The next search's move, and its last line and score, for the side to move. */
  async readSearch() {
    const lines = await this.readUntil(/^bestmove/);
    const scored = lines.findLast((line) => / score /.test(line) && !/ multipv (?!1 )/.test(line));
    const [, unit, value] = scored?.match(/ score (cp|mate) (-?\d+)/) ?? [];
    const mate = Number(value) > 0 ? MATE_SCORE : -MATE_SCORE;
    return {
      move: lines[lines.length - 1].split(' ')[1],
      score: unit === 'mate' ? mate : Number(value ?? 0),
      line:
        scored
          ?.match(/ pv (.*)/)?.[1]
          .trim()
          .split(' ') ?? [],
    };
  }

  close() {
    this.#child.stdin.end('quit\n');
  }
}
