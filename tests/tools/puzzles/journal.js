import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';

/**
 * Gives a function that does each piece of slow work once, and keeps its result in a file.
 * @param {URL} file
 */
export function openJournal(file) {
  mkdirSync(new URL('.', file), { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const done = new Map(lines.map((line) => JSON.parse(line)).map(({ key, value }) => [key, value]));
  /**
   * @template Result
   * @param {string} key
   * @param {() => Result | Promise<Result>} work
   * @returns {Promise<Result>}
   */
  return async (key, work) => {
    if (!done.has(key)) {
      done.set(key, await work());
      appendFileSync(file, `${JSON.stringify({ key, value: done.get(key) })}\n`);
    }
    return done.get(key);
  };
}
