import { using } from '../modes/study.js';
import { mayBeEvicted } from '../storage/persistence.js';
import { button, html } from '../support/dom.js';
import { openExport } from './export.js';
import { PGN_TYPE, download, fileName } from './files.js';
import { PAGE_SIZE, PagedList, pageStart } from './paged-list.js';
import { replaySaved } from './replaying.js';
import { datedPgn } from './saves.js';
import { describeLength, isolated } from './wording.js';

/**
 * @import { Engine, Game } from '../../wasm-bridge/engine.js'
 * @import { App } from '../app.js'
 * @typedef {ReturnType<App['archive']['list']>[number]} Entry
 */

/** The list of saved games, and what can be done with each. */
export class PastGames {
  #app;
  #engine;

  /**
   * @param {App} app
   * @param {Engine} engine
   */
  constructor(app, engine) {
    this.#app = app;
    this.#engine = engine;
  }

  /** @param {number} [wanted] The place in the list that gets the focus. */
  showList(wanted = 0) {
    const { archive, dialogs, narrator, text } = this.#app;
    const entries = archive.list();
    const total = entries.length;
    const position = Math.max(0, Math.min(wanted, total - 1));
    /** @param {number} start */
    const turnTo = (start) => {
      const rows = entries.slice(start, start + PAGE_SIZE).map((entry, offset) => ({
        ...this.#describe(entry),
        onChoice: () => this.#showGame(entry, start + offset),
      }));
      list.show({ rows, start, total });
    };
    const list = new PagedList(this.#app, turnTo);
    turnTo(pageStart(position));
    const count = total ? text.counted('library.games', total) : text('past.none');
    const status = html('p', {}, count);
    const advice = html('p', { class: 'hint', hidden: true }, text('storage.eviction'));
    mayBeEvicted().then((isSo) => (advice.hidden = !isSo));
    const all = button(
      text('past.downloadAll'),
      async () => narrator.say({ text: (status.textContent = await this.#downloadAll(entries)) }),
      { hidden: total === 0 },
    );
    dialogs.open({
      title: text('past.title'),
      kind: 'library',
      content: [status, advice, ...list.content(all)],
      focus: list.choices[position % PAGE_SIZE],
    });
  }

  /**
   * @template Result
   * @param {Entry} entry
   * @param {(game: Game) => Result} look
   * @returns {{ found?: Result, fault?: string }}
   */
  #read({ save, fault }, look) {
    if (save === null) return { fault };
    try {
      return { found: using(this.#engine.loadGame(save, { locale: this.#app.text.locale }), look) };
    } catch (error) {
      return { fault: /** @type {Error} */ (error).message };
    }
  }

  /** @param {Entry} entry */
  #describe(entry) {
    const { text } = this.#app;
    const { found: view, fault } = this.#read(entry, (game) => ({
      ...game.view(),
      outcome: game.send({ type: 'ask', what: 'result' }).events[0].text,
    }));
    const { startFen: fen, moves = [], options } = view ?? {};
    const opening = this.#engine.opening({
      fen,
      moves,
      variant: options?.variant,
      locale: text.locale,
    });
    const time = new Date(entry.started || NaN);
    const form = /** @type {const} */ ({ dateStyle: 'long', timeStyle: 'short' });
    const facts = [
      view && describeLength(text, view.moves.length),
      time.getTime() && text('past.started', { date: time.toLocaleString(text.locale, form) }),
      opening && `${opening.name}.`,
      entry.isCurrent && text('past.current'),
    ];
    const details = [facts.filter(Boolean).join(' ')];
    if (!view) return { title: [text('past.damaged')], details, fault };
    const [white, black] = [view.seats.white, view.seats.black].map(({ name, level, rating }) => {
      if (rating) return text('past.rated', { name, rating });
      return level ? text('past.bot', { name, level: text(`level.${level}`) }) : name;
    });
    const title = isolated(text, 'past.players', { white, black });
    return { view, title, details: [html('bdi', { dir: 'ltr' }, view.outcome), ' ', ...details] };
  }

  /**
   * @param {Entry} entry
   * @param {number} position
   */
  #showGame(entry, position) {
    const { dialogs, narrator, shelf, text } = this.#app;
    const { view, title, details, fault } = this.#describe(entry);
    const problem = html('p', { class: 'problem' }, fault ?? '');
    const status = html('p', { class: 'status' });
    const back = () => button(text('past.back'), () => this.showList(position));
    /** @param {string | null} refusal */
    const settle = (refusal) => (problem.textContent = refusal);
    const exportGame = () => {
      const { found, fault: reason } = this.#read(entry, (game) => ({
        fen: game.view().fen,
        variant: game.view().options.variant,
        pgn: datedPgn(game, entry.started),
      }));
      if (found) openExport(this.#app, found, back());
      else settle(narrator.refuse(reason ?? ''));
    };
    const downloadRecord = () => {
      const name = fileName(text('past.recordName', { id: entry.id }), 'json');
      status.textContent = download(text, { name, type: 'application/json', content: entry.raw });
      narrator.say({ text: status.textContent });
    };
    const actions = [
      view && button(text('past.replay'), () => settle(replaySaved(this.#app, entry))),
      view && !view.end && button(text('past.resume'), () => settle(shelf.resumeSaved(entry))),
      view ? button(text('past.export'), exportGame) : button(text('past.record'), downloadRecord),
      !entry.isCurrent && button(text('past.delete'), () => this.#askToDelete(entry, position)),
      back(),
    ].flatMap((action) => action || []);
    dialogs.open({
      title: text('past.game'),
      kind: 'library narrow',
      content: [
        html('p', {}, ...title, ' ', ...details),
        problem,
        status,
        html('div', { class: 'options' }, ...actions),
      ],
      focus: actions[0],
    });
  }

  /**
   * @param {Entry} entry
   * @param {number} position
   */
  #askToDelete(entry, position) {
    const { archive, dialogs, narrator, text } = this.#app;
    const { title, details } = this.#describe(entry);
    const keep = button(text('past.keep'), () => this.showList(position), { class: 'primary' });
    const agree = button(text('past.deleteYes'), () => {
      archive.remove(entry.id);
      const isGone = archive.list().every(({ id }) => id !== entry.id);
      this.showList(position);
      if (isGone) narrator.say({ text: text('past.deleted') });
      else narrator.refuse(text('past.notDeleted'));
    });
    const content = [
      html('p', {}, ...title, ' ', ...details),
      // The harmless one last, as in `confirm`.
      html('div', { class: 'buttons' }, agree, keep),
    ];
    dialogs.open({
      title: text('past.deleteTitle'),
      kind: 'question',
      isYesOrNo: true,
      content,
      focus: keep,
    });
  }

  /**
   * Oldest first, as collections are. Gives the sentence that tells how it went.
   * @param {Entry[]} entries
   */
  async #downloadAll(entries) {
    const { text } = this.#app;
    const games = [];
    for (const [index, entry] of entries.toReversed().entries()) {
      // Keys and painting get their turn between batches.
      if (index % PAGE_SIZE === PAGE_SIZE - 1) await new Promise((resolve) => setTimeout(resolve));
      const { found } = this.#read(entry, (game) => datedPgn(game, entry.started));
      if (found) games.push(`${found.trimEnd()}\n\n`);
    }
    const skipped = entries.length - games.length;
    const file = { name: fileName(text('past.fileName'), 'pgn'), type: PGN_TYPE };
    const news = games.length > 0 ? [download(text, { ...file, content: games.join('') })] : [];
    if (skipped > 0) news.push(text.counted('past.skipped', skipped));
    return news.join(' ');
  }
}
