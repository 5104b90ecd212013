import { drawPiece } from '../board/pieces.js';
import { VERBATIM } from '../dialogs/ask-for-text.js';
import { DEFAULT_SETTINGS, LEVELS, TIMER_CHOICES, WARNING_CHOICES } from '../game/settings.js';
import { button, html, uniqueId } from '../support/dom.js';

/**
 * @import { Settings } from '../game/settings.js'
 * @import { Text } from '../support/text.js'
 */

const NAME_LIMIT = 100;
const OPPONENT_FIELDS = { bot: 'level', local: 'friendName' };
const FLAGS = /** @type {const} */ (['showCoordinates', 'aids']);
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

  /**
   * @param {object} parts
   * @param {Text} parts.text
   * @param {import('../support/preferences.js').Preferences} parts.preferences
   * @param {(settings: Settings) => void} parts.onStart
   * @param {() => void} parts.onBack
   * @param {() => void} parts.onImport
   * @param {() => void} parts.onPastGames
   * @param {(id: string) => void} parts.onCoach
   * @param {() => void} parts.onHelp
   * @param {() => void} parts.onSettings
   */
  constructor({
    text,
    preferences,
    onStart,
    onBack,
    onImport,
    onPastGames,
    onCoach,
    onHelp,
    onSettings,
  }) {
    this.#preferences = preferences;
    const nameInput = (autocomplete = 'off') =>
      html('input', { type: 'text', maxlength: NAME_LIMIT, autocomplete });
    this.#back = button(text('setup.back'), onBack, { hidden: true });
    this.#heading = html('h2', { tabindex: -1 }, text('setup.title'));
    const opponents = radios(text, 'opponent', ['bot', 'local', 'online']);
    this.#online = /** @type {HTMLElement} */ (opponents.lastElementChild);
    this.#online.remove();
    this.#form = html(
      'form',
      { class: 'card' },
      this.#heading,
      this.#problem,
      opponents,
      levelMenu(text),
      radios(text, 'color', ['random', 'white', 'black']),
      html(
        'div',
        { class: 'fields' },
        field(text, 'name', nameInput('nickname')),
        field(text, 'friendName', nameInput()),
      ),
      html(
        'div',
        { class: 'fields' },
        menu(text, 'timer', TIMER_CHOICES),
        menu(text, 'draws', ['automatic', 'claim', 'ignored']),
      ),
      field(text, 'fen', html('input', { type: 'text', ...VERBATIM })),
      checkbox(text, 'showCoordinates'),
      html(
        'details',
        { class: 'more-options' },
        html('summary', {}, text('setup.more')),
        checkbox(text, 'aids'),
        menu(text, 'earlyWarning', WARNING_CHOICES),
      ),
      html(
        'div',
        { class: 'buttons' },
        html('button', { class: 'primary' }, text('setup.start')),
        this.#back,
        button(text('action.help'), onHelp),
        button(text('action.settings'), onSettings),
        button(text('action.importFen'), onImport),
        button(text('action.pastGames'), onPastGames),
        ...['lessons', 'puzzles'].map((id) => button(text(`action.${id}`), () => onCoach(id))),
      ),
    );
    this.#form.addEventListener('change', () => this.#showOpponentFields());
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      const settings = this.read();
      if (settings.opponent === 'bot') preferences.set('level', settings.level);
      onStart(settings);
    });
    const tour = button(text('welcome.tour'), () => onCoach('tour'), { class: 'primary' });
    preferences.follow(['toured'], () => (tour.hidden = preferences.get('toured')));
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
    const { opponent, color, name, friendName, draws, fen, earlyWarning } = settings;
    // An address may ask for a time that the menu does not offer.
    const timer = TIMER_CHOICES.includes(settings.timer) ? settings.timer : 0;
    const level = settings.level ?? this.#preferences.get('level');
    const values = { opponent, level, color, name, friendName, timer, draws, fen, earlyWarning };
    for (const [setting, value] of Object.entries(values))
      this.#control(setting).value = String(value);
    for (const flag of FLAGS) this.#control(flag).checked = settings[flag];
    this.#showOpponentFields();
  }

  read() {
    return /** @type {Settings & { level: number }} */ ({
      ...Object.fromEntries(new FormData(this.#form)),
      level: Number(this.#control('level').value),
      timer: Number(this.#control('timer').value),
      earlyWarning: Number(this.#control('earlyWarning').value),
      ...Object.fromEntries(FLAGS.map((flag) => [flag, this.#control(flag).checked])),
    });
  }

  /** @param {string} name */
  #control(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  #showOpponentFields() {
    for (const [opponent, name] of Object.entries(OPPONENT_FIELDS)) {
      const wrapper = /** @type {HTMLElement} */ (this.#control(name).parentElement);
      wrapper.hidden = this.#control('opponent').value !== opponent;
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

/**
 * @param {Text} text
 * @param {string} name
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
function field(text, name, control) {
  control.name = name;
  control.id = uniqueId();
  return html(
    'div',
    { class: 'field' },
    html('label', { for: control.id }, text(`setup.${name}`)),
    control,
  );
}

/**
 * @param {Text} text
 * @param {string} name
 * @param {(string | number)[]} values
 */
function menu(text, name, values) {
  const options = values.map((value) => html('option', { value }, text(`setup.${name}.${value}`)));
  return field(text, name, html('select', {}, ...options));
}

/**
 * @param {Text} text
 * @param {string} name
 */
function checkbox(text, name) {
  const box = html('input', { type: 'checkbox', name });
  return html('label', { class: 'inline' }, box, text(`setup.${name}`));
}

/**
 * Each choice starts with its number, so that typing the number finds it.
 * @param {Text} text
 */
function levelMenu(text) {
  const options = LEVELS.map((level) =>
    html(
      'option',
      { value: level },
      text('setup.level.choice', { level, name: text(`level.${level}`) }),
    ),
  );
  return field(text, 'level', html('select', {}, ...options));
}

/**
 * @param {Text} text
 * @param {string} name
 * @param {string[]} values
 */
function radios(text, name, values) {
  const choices = values.map((value) =>
    html(
      'label',
      { class: 'choice' },
      html('input', { type: 'radio', name, value }),
      text(`setup.${name}.${value}`),
    ),
  );
  return html('fieldset', {}, html('legend', {}, text(`setup.${name}`)), ...choices);
}
