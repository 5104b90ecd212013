import { loadEngine } from './engine.js';

/**
 * What a list shows of a game.
 * @typedef {object} Summary
 * @property {number} index
 * @property {Record<string, string>} tags Those of `LISTED_TAGS` that say something.
 * @property {string} result
 * @property {number} plies
 * @property {string} [fault] Why it could not be read to its end.
 */

/**
 * @typedef {{ results: Record<string, string>, months: string[] }} SearchWords How a list words
 *   results and dates, so that what is heard can be searched for.
 * @typedef {{ query: string, onlyFaulty: boolean, start: number, count: number }} Search
 */

/**
 * @typedef {object} Tally
 * @property {number} games
 * @property {number} faulty
 * @property {boolean} hasChess Whether any game has a tag or a move.
 * @property {number} progress From 0 to 1.
 * @property {boolean} done
 * @property {string} [fault] What is wrong with the file as a whole.
 */

const LISTED_TAGS = ['White', 'Black', 'Event', 'Site', 'Date'];
const GAMES_PER_READ = 25;
// Short enough for the page's own thread, should the worker fail.
const BATCH_MILLISECONDS = 25;

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
  '’': "'",
};

/** @param {string} text */
const fold = (text) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[øłđðıßæœς’]/g, (letter) => PLAIN[letter])
    .replace(/\p{Dash}|\u2044|[./]/gu, '-');

/** A PGN file in an engine of its own, read in batches, with a summary of each game to search. */
export class Collection {
  /** @type {ReturnType<import('./engine.js').Engine['openPgn']> | undefined} */
  #file;
  /** @type {SearchWords} */
  #words = { results: {}, months: [] };
  /** @type {{ summary: Summary, key: string }[]} */
  #games = [];
  #faulty = 0;
  #hasChess = false;

  get #opened() {
    if (!this.#file) throw new Error('No file is open.');
    return this.#file;
  }

  /**
   * @param {object} file
   * @param {WebAssembly.Module} file.module
   * @param {string | Uint8Array} file.source
   * @param {SearchWords} file.words
   * @param {import('./types.js').Catalogue} [file.catalogue] For a language other than English.
   */
  async open({ module, source, words, catalogue }) {
    this.#words = words;
    const engine = await loadEngine({ wasm: module });
    if (catalogue) engine.addLocale(catalogue);
    this.#file = engine.openPgn(source, { locale: catalogue?.locale, nameOpenings: true });
  }

  /** @returns {Tally} */
  read() {
    const deadline = performance.now() + BATCH_MILLISECONDS;
    for (;;) {
      const { games, progress, done, error } = this.#opened.read(GAMES_PER_READ);
      for (const game of games) this.#add(game);
      if (!done && performance.now() < deadline) continue;
      const counts = { games: this.#games.length, faulty: this.#faulty };
      return { ...counts, hasChess: this.#hasChess, progress, done, fault: error?.text };
    }
  }

  /**
   * Finds the games that have every word of the query. A number alone puts that game first.
   * @param {Search} search
   */
  find({ query, onlyFaulty, start, count }) {
    const terms = fold(query)
      .split(/[\s,#]+/)
      .map((term) => term.replace(/-+$/, ''))
      .filter(Boolean);
    const numbered = /^\d+$/.test(terms.join(' ')) ? this.#games[Number(terms[0]) - 1] : undefined;
    const worded = this.#games.filter(
      (game) => game !== numbered && terms.every((term) => game.key.includes(term)),
    );
    const found = (numbered ? [numbered, ...worded] : worded).filter(
      ({ summary }) => !onlyFaulty || summary.fault,
    );
    const items = found.slice(start, start + count).map(({ summary }) => summary);
    return { total: found.length, items };
  }

  /** @param {number} index */
  game(index) {
    return this.#opened.game(index);
  }

  /** @param {{ tags: Record<string, string>, moves: string[], result: string, error?: { text: string } }} game */
  #add({ tags: allTags, moves, result, error }) {
    const known = LISTED_TAGS.filter((name) => /[^\s?.-]/.test(allTags[name] ?? ''));
    const tags = Object.fromEntries(known.map((name) => [name, allTags[name]]));
    const { results, months } = this.#words;
    const month = months[Number(tags.Date?.slice(5, 7)) - 1];
    const key = fold([...Object.values(tags), month, result, results[result]].join(' '));
    const index = this.#games.length;
    this.#games.push({
      summary: { index, tags, result, plies: moves.length, fault: error?.text },
      key,
    });
    if (error) this.#faulty += 1;
    this.#hasChess ||= moves.length > 0 || Object.keys(allTags).length > 0;
  }
}
