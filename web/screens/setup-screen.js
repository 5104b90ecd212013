import { drawPiece } from '../board/pieces.js';
import { VERBATIM } from '../dialogs/ask-for-text.js';
import { openImport } from '../dialogs/import.js';
import { DEFAULT_SETTINGS, FIELDS, readForm } from '../options.js';
import { button, html, onSubmit, uniqueId } from '../support/dom.js';

/**
 * @import { Settings } from '../options.js'
 * @import { Text } from '../support/text.js'
 */

const NAME_LIMIT = 100;
const PARADE = /** @type {const} */ (['pawn', 'knight', 'bishop', 'rook', 'queen', 'king']);

/** The new-game form. Its fields are named after the settings. */
export class SetupScreen {
  #form;
  #preferences;
  #back;
  #heading;
  #online;
  #problem = html('p', { class: 'problem' });
  /** @type {(() => HTMLElement) | undefined} Only where the player chooses, and not a host. */
  languageMenu;

  /** @param {import('../app.js').App} app */
  constructor(app) {
    const { text, preferences, openers } = app;
    /** @param {string} id */
    const opener = (id) => button(text(`action.${id}`), openers[id]);
    this.#preferences = preferences;
    this.#back = button(text('setup.back'), () => app.starter.showGame(), { hidden: true });
    this.#heading = html('h2', { tabindex: -1 }, text('setup.title'));
    this.#form = html(
      'form',
      { class: 'card' },
      this.#heading,
      this.#problem,
      ...drawOptions(text),
      html(
        'div',
        { class: 'buttons' },
        html('button', { class: 'primary' }, text('setup.start')),
        this.#back,
        ...['help', 'settings'].map(opener),
        button(text('action.importFen'), () => app.starter.ready.then(() => openImport(app))),
        ...['pastGames', 'lessons', 'puzzles'].map(opener),
      ),
    );
    this.#online = /** @type {Element} */ (this.#form.querySelector('[value=online]')?.parentNode);
    this.#online.remove();
    this.#form.addEventListener('change', () => this.#showOpponentFields());
    onSubmit(this.#form, () => {
      const settings = this.read();
      if (settings.opponent === 'bot') preferences.set('level', settings.level);
      app.starter.requestGame(settings);
    });
    const tour = button(text('welcome.tour'), () => app.askCoach('tour'), { class: 'primary' });
    preferences.follow(['toured'], () => {
      // The tour may have been taken in another tab.
      if (document.activeElement === tour) this.focus();
      tour.hidden = preferences.get('toured');
    });
    this.element = html('div', { class: 'setup' }, welcome(text, tour), this.#form);
    this.fill(DEFAULT_SETTINGS);
  }

  /** On the heading, where a second press of Enter does not submit the form. */
  focus() {
    this.#heading.focus();
  }

  /** @param {() => HTMLElement} makeMenu */
  offerLanguages(makeMenu) {
    this.languageMenu = makeMenu;
    this.element.append(makeMenu());
  }

  offerOnline() {
    this.#form.querySelector('fieldset')?.append(this.#online);
  }

  /** @param {boolean} offered */
  offerWayBack(offered) {
    this.#back.hidden = !offered;
  }

  /** @param {string} problem */
  showProblem(problem) {
    this.#problem.textContent = problem;
    return problem;
  }

  /** @param {Settings} settings */
  fill(settings) {
    const values = { ...settings, level: settings.level ?? this.#preferences.get('level') };
    for (const { name, control, choices, initial } of FIELDS) {
      const value = /** @type {any} */ (values[name]);
      if (control === 'checkbox') this.#control(name).checked = value;
      // An address may ask for a time that the menu does not offer.
      else this.#control(name).value = choices?.includes(value) === false ? initial : value;
    }
    this.#showOpponentFields();
  }

  read() {
    return readForm(new FormData(this.#form));
  }

  /** @param {string} name */
  #control(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  #showOpponentFields() {
    for (const { name, onlyWith } of FIELDS) {
      const wrapper = /** @type {HTMLElement} */ (this.#control(name).parentElement);
      if (onlyWith) wrapper.hidden = this.#control('opponent').value !== onlyWith;
    }
  }
}

/**
 * @param {Text} text
 * @param {HTMLElement} tour
 */
function welcome(text, tour) {
  const pieces = PARADE.map((piece, index) =>
    html('span', {}, drawPiece(index % 2 ? 'white' : 'black', piece)),
  );
  return html(
    'div',
    { class: 'welcome' },
    html('div', { class: 'parade' }, ...pieces),
    html('p', { class: 'motto' }, text('welcome.motto')),
    html('p', {}, text('welcome.text')),
    tour,
  );
}

/** @param {Text} text */
function drawOptions(text) {
  const groups = {
    players: html('div', { class: 'fields' }),
    rules: html('div', { class: 'fields' }),
    more: html('details', { class: 'more-options' }, html('summary', {}, text('setup.more'))),
  };
  const blocks = FIELDS.map((option) => {
    const drawn = drawOption(text, option);
    const group = option.group && groups[option.group];
    group?.append(drawn);
    return group ?? drawn;
  });
  return new Set(blocks);
}

/**
 * @param {Text} text
 * @param {(typeof FIELDS)[0]} option
 */
function drawOption(text, { name, control, choices = [] }) {
  const label = text(`setup.${name}`);
  /** @param {string | number} value A level starts with its number, so that typing it finds it. */
  const wording = (value) =>
    name === 'level'
      ? text('setup.level.choice', { level: value, name: text(`level.${value}`) })
      : text(`setup.${name}.${value}`);
  if (control === 'checkbox')
    return html('label', { class: 'inline' }, html('input', { type: 'checkbox', name }), label);
  if (control === 'radios') {
    const radios = choices.map((value) => {
      const radio = html('input', { type: 'radio', name, value });
      return html('label', { class: 'choice' }, radio, wording(value));
    });
    return html('fieldset', {}, html('legend', {}, label), ...radios);
  }
  const id = uniqueId();
  const person = { maxlength: NAME_LIMIT, autocomplete: name === 'name' ? 'nickname' : 'off' };
  const options = choices.map((value) => html('option', { value }, wording(value)));
  const input =
    control === 'menu'
      ? html('select', { name, id }, ...options)
      : html('input', { type: 'text', ...(control === 'name' ? person : VERBATIM), name, id });
  return html('div', { class: 'field' }, html('label', { for: id }, label), input);
}
