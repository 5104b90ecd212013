import { readFileSync } from 'node:fs';

/** What a browser held: a file of three puzzles with the first solved, and one mistake. */
export const STORED = JSON.parse(
  readFileSync(new URL('../../fixtures/puzzles-1.json', import.meta.url), 'utf8'),
);
