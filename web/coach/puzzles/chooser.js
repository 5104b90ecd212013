import { confirm } from '../../dialogs/confirm.js';
import { button, html, setText, uniqueId } from '../../support/dom.js';
import { tally } from './progress.js';
import { GRADES, MOTIFS } from './puzzle.js';
import { playRound } from './round.js';
import { listSets, removeFile } from './sets.js';
import { store } from './store.js';

/** @import { Coach } from '../index.js' */

const FAULTS_SAID = 3;

/**
 * @param {HTMLSelectElement} menu
 * @param {string[][]} options Each a value and its label.
 * @param {unknown} chosen The first stands in, if this is not among them.
 */
function fill(menu, options, chosen) {
  menu.replaceChildren(
    ...options.map(([value, label]) =>
      html('option', { value, selected: value === chosen }, label),
    ),
  );
}

/** The dialog in which to choose a set, a grade and a motif, and to import a file. */
export class Chooser {
  #coach;
  #sets = listSets();
  #menus = {
    set: html('select', { id: uniqueId() }),
    grade: html('select', { id: uniqueId() }),
    motif: html('select', { id: uniqueId() }),
  };
  #status = html('p', { class: 'status', id: uniqueId() });
  // The sentence beside it says the same.
  #bar = html('progress', { 'aria-hidden': 'true' });
  #outcome = html('div', { class: 'outcome' });
  #remove;
  #importing = new AbortController();

  /** @param {Coach} coach */
  constructor(coach) {
    const { text } = coach;
    this.#coach = coach;
    this.#remove = button(text('puzzles.remove'), () => this.#askToRemove());
    const choice = store.read('choice') ?? {};
    this.#fillSets(choice.set);
    for (const [name, values] of Object.entries({ grade: GRADES, motif: MOTIFS })) {
      const options = ['any', ...values].map((id) => [`${id}`, text(`puzzles.${name}.${id}`)]);
      fill(this.#menus[/** @type {'grade' | 'motif'} */ (name)], options, choice[name]);
    }
    this.#update();
  }

  open() {
    const { dialogs, narrator, text } = this.#coach;
    const fields = Object.entries(this.#menus).map(([name, menu]) => {
      menu.addEventListener('change', () => narrator.mention(this.#choose()));
      const label = html('label', { for: menu.id }, text(`puzzles.${name}`));
      return html('div', { class: `field ${name}` }, label, menu);
    });
    // No `accept`: phones grey out files of a type that they do not know.
    const picker = html('input', { type: 'file', hidden: true });
    picker.addEventListener('change', () => {
      if (picker.files?.[0]) this.#import(picker.files[0]);
      // Or the same file, once mended, could not be chosen again.
      picker.value = '';
    });
    const start = button(text('puzzles.start'), () => this.#start(), {
      class: 'primary',
      'aria-describedby': this.#status.id,
    });
    const buttons = html(
      'div',
      { class: 'buttons' },
      start,
      button(text('puzzles.import'), () => picker.click()),
      this.#remove,
    );
    const menus = html('div', { class: 'menus' }, ...fields);
    // In one block with the focus, or Orca reads all of it out; see the settings.
    const parts = [menus, this.#status, this.#bar, buttons, this.#outcome, picker];
    const form = html('div', { class: 'chooser', id: uniqueId() }, ...parts);
    dialogs.open({
      title: text('action.puzzles'),
      kind: 'library puzzles',
      content: [form],
      focus: start,
      onClose: () => this.#importing.abort(),
    });
    // A file dropped here is one of puzzles, where elsewhere it is one of games.
    form.closest('dialog')?.addEventListener('drop', (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (event.dataTransfer?.files[0]) this.#import(event.dataTransfer.files[0]);
    });
  }

  get #set() {
    return this.#sets[this.#menus.set.selectedIndex];
  }

  get #puzzles() {
    const { grade, motif } = this.#menus;
    return this.#set.puzzles
      .filter((puzzle) => grade.disabled || ['any', `${puzzle.grade}`].includes(grade.value))
      .filter(({ motifs }) => ['any', ...motifs].includes(motif.value));
  }

  /** @param {unknown} chosen */
  #fillSets(chosen) {
    const { text } = this.#coach;
    const options = this.#sets.map(({ id, name }) => [id, name ?? text(`puzzles.set.${id}`)]);
    fill(this.#menus.set, options, chosen);
  }

  /** Remembers the choice, and gives the progress in it. */
  #choose() {
    const { set, grade, motif } = this.#menus;
    store.write('choice', { set: set.value, grade: grade.value, motif: motif.value });
    return this.#update();
  }

  #update() {
    const { text } = this.#coach;
    const { id, name, puzzles } = this.#set;
    this.#menus.grade.disabled = !puzzles.some(({ grade }) => grade);
    this.#remove.hidden = name === undefined;
    const counts = tally(this.#puzzles);
    let status = counts.solved > 0 ? 'progress' : 'untouched';
    if (counts.total === 0) status = id === 'mistakes' && !puzzles[0] ? 'noMistakes' : 'noMatch';
    const sentence = text(`puzzles.${status}`, counts);
    setText(this.#status, sentence);
    this.#bar.max = counts.total || 1;
    this.#bar.value = counts.solved;
    return sentence;
  }

  #start() {
    const coach = this.#coach;
    const puzzles = this.#puzzles;
    if (puzzles.length === 0) coach.narrator.refuse(this.#update());
    else playRound(coach, puzzles, () => new Chooser(coach).open());
  }

  /** @param {File} file */
  async #import(file) {
    const { narrator, text } = this.#coach;
    this.#importing.abort();
    const { signal } = (this.#importing = new AbortController());
    const place = this.#outcome;
    place.replaceChildren();
    try {
      const { importFile } = await import('./importing.js').catch(() => {
        throw new Error(text('loadFailed'));
      });
      const { id, summary, faults } = await importFile(this.#coach, file, { place, signal });
      if (id) this.#showNewSet(id);
      const items = faults.map((fault) => html('li', {}, fault));
      const list = html('ul', { tabindex: 0, 'aria-label': text('puzzles.file.faults') }, ...items);
      place.replaceChildren(html('p', {}, summary), faults.length > 0 ? list : '');
      narrator.say({ text: [summary, ...faults.slice(0, FAULTS_SAID)].join(' ') });
    } catch (error) {
      if (signal.aborted) return;
      const reason = narrator.refuse(/** @type {Error} */ (error).message);
      place.replaceChildren(html('p', { class: 'problem' }, reason));
    }
  }

  /** @param {string} id */
  #showNewSet(id) {
    this.#sets = listSets();
    this.#fillSets(id);
    this.#menus.grade.value = this.#menus.motif.value = 'any';
    this.#choose();
  }

  #askToRemove() {
    const coach = this.#coach;
    const { narrator, text } = coach;
    const set = this.#set;
    const slots = { name: set.name ?? '' };
    confirm(coach, {
      title: text('puzzles.remove.question', slots),
      yes: text('puzzles.remove.yes'),
      onYes: () => {
        removeFile(set);
        new Chooser(coach).open();
        narrator.say({ text: text('puzzles.removed', slots) });
      },
    });
  }
}
