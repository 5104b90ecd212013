import { VERBATIM, html } from '../support/dom.js';
import { PAGE_SIZE, PagedList } from './paged-list.js';
import { replay } from './replaying.js';
import { describeDate, describeLength, describeResult, isolated } from './wording.js';

/**
 * @import { App } from '../app.js'
 * @import { Summary, Tally } from '../../wasm-bridge/pgn-collection.js'
 * @import { Reader } from './reader.js'
 */

// Long enough that the count is said once for a word, not for each letter.
const TYPING_PAUSE_MILLISECONDS = 600;
const MOST_FAULTS_TOLD = 3;

/**
 * A game with what went wrong in it, as the board takes it.
 * @param {App['text']} text
 * @param {Reader} reader
 * @param {number} index
 */
export async function readStudy(text, reader, index) {
  const game = await reader.call('game', index);
  const faults = [game.error ?? [], game.warnings ?? []].flat();
  const told = faults.slice(0, MOST_FAULTS_TOLD).map((fault) => fault.text);
  const untold = faults.length - told.length;
  if (untold > 0) told.push(text.counted('library.moreFaults', untold));
  return { ...game, fault: told.join(' ') || undefined };
}

/**
 * @param {App['text']} text
 * @param {Summary} summary
 */
function describe(text, { index, tags, result, plies, fault }) {
  const number = String(index + 1);
  const unknown = text('library.unknownPlayer');
  const players = { white: tags.White ?? unknown, black: tags.Black ?? unknown };
  const title =
    tags.White || tags.Black
      ? isolated(text, 'library.game', { number, ...players })
      : [text('library.game.unnamed', { number })];
  const facts = [tags.Event ?? tags.Site, tags.Date && describeDate(text, tags.Date)].flatMap(
    (fact) => (fact ? [' ', ...isolated(text, 'library.fact', { fact })] : []),
  );
  const outcome = fault ? [] : [describeResult(text, result), ' ', describeLength(text, plies)];
  const beginning = text(plies > 0 ? 'library.partly' : 'library.unopenable');
  return { title, details: [...outcome, ...facts], fault: fault && `${fault} ${beginning}` };
}

/** A file of many games. It remembers its search and the game chosen last, to go on from there. */
export class FileList {
  #app;
  #reader;
  #tally;
  #search = { query: '', onlyFaulty: false, start: 0, count: PAGE_SIZE };
  /** @type {number | undefined} */
  #chosen;

  /**
   * @param {App} app
   * @param {{ name: string, reader: Reader, tally: Tally }} file A pasted text has no name.
   */
  constructor(app, { name, reader, tally }) {
    this.#app = app;
    this.#reader = reader;
    this.#tally = tally;
    this.name = name;
    app.signal.addEventListener('abort', reader.close);
  }

  close() {
    this.#app.signal.removeEventListener('abort', this.#reader.close);
    this.#reader.close();
  }

  async show() {
    const { dialogs, narrator, text } = this.#app;
    const { games, faulty, fault } = this.#tally;
    const field = html('input', { type: 'text', enterkeyhint: 'search', ...VERBATIM });
    const filter = html('input', { type: 'checkbox', checked: this.#search.onlyFaulty });
    const status = html('p');
    const list = new PagedList(this.#app, async (start) => void (await update({ start })));
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    let isOpen = true;

    /** @param {Partial<import('../../wasm-bridge/pgn-collection.js').Search>} change */
    const update = async (change) => {
      const search = (this.#search = { ...this.#search, ...change });
      const found = await this.#reader.call('find', search).catch(() => this.#reportLoss(status));
      if (!found || search !== this.#search) return undefined;
      const rows = found.items.map((summary) => ({
        ...describe(text, summary),
        onChoice: () => this.#open(summary, status, () => isOpen),
      }));
      list.show({ rows, start: search.start, total: found.total });
      const totals = [text.counted('library.games', games)];
      if (faulty > 0) totals.push(text.counted('library.faulty', faulty));
      if (fault) totals.push(fault);
      const matches = found.total
        ? text.counted('library.found', found.total)
        : text('library.found.none');
      status.textContent = search.query.trim() || search.onlyFaulty ? matches : totals.join(' ');
      return found.items;
    };
    const sayStatus = () => isOpen && narrator.mention(status.textContent ?? '');
    const runSearch = () => {
      clearTimeout(timer);
      return update({ query: field.value, onlyFaulty: filter.checked, start: 0 });
    };

    field.value = this.#search.query;
    field.addEventListener('input', async () => {
      if (await runSearch()) timer = setTimeout(sayStatus, TYPING_PAUSE_MILLISECONDS);
    });
    field.addEventListener('keydown', async ({ key, isComposing }) => {
      if (key !== 'Enter' || isComposing || !(await runSearch())) return;
      list.choices[0]?.focus();
      sayStatus();
    });
    filter.addEventListener('change', async () => (await runSearch()) && sayStatus());

    const shown = await update({});
    if (!shown) return;
    const returnTo = list.choices[shown.findIndex(({ index }) => index === this.#chosen)];
    dialogs.open({
      title: text('library.choose'),
      kind: 'library',
      content: [
        html('label', { class: 'stacked' }, text('library.search'), field),
        html('label', { class: 'inline', hidden: !faulty }, filter, text('library.onlyFaulty')),
        status,
        ...list.content(),
      ],
      focus: returnTo ?? field,
      onClose: () => (isOpen = false),
    });
    if (!returnTo) narrator.say({ text: status.textContent ?? '' });
  }

  /**
   * @param {Summary} summary
   * @param {HTMLElement} status
   * @param {() => boolean} isWanted
   */
  async #open({ index, plies, fault }, status, isWanted) {
    const { narrator, text } = this.#app;
    if (fault && plies === 0) {
      narrator.refuse(`${fault} ${text('library.unopenable')}`);
      return;
    }
    const study = await readStudy(text, this.#reader, index).catch(() => this.#reportLoss(status));
    if (!study || !isWanted()) return;
    this.#chosen = index;
    const refusal = replay(this.#app, study);
    if (refusal) status.textContent = refusal;
  }

  /** @param {HTMLElement} status */
  #reportLoss(status) {
    const { narrator, text } = this.#app;
    status.textContent = narrator.refuse(text('library.lost'));
  }
}
