// The settings and the built-in voice: a part that loads on demand.
import english from '../locales/settings.en.json' with { type: 'json' };
import { Voice } from '../speech/voice.js';
import { html, uniqueId } from '../support/dom.js';
import { CHOICES } from '../support/preferences.js';

/**
 * @import { App } from '../app.js'
 * @import { Values } from '../support/preferences.js'
 * @typedef {Pick<App, 'text' | 'preferences' | 'sounds' | 'signal'> & { voice: Voice }} Shown The signal
 *   comes when the dialog closes.
 */

export const texts = english;

/** @param {App} app */
export const giveVoice = (app) => (app.voice ??= new Voice(app));

/** @type {Record<string, (keyof Values)[]>} */
const SECTIONS = {
  speech: ['style', 'files', 'explain', 'braille', 'voice'],
  sound: ['volume', 'squareCues', 'replyPause'],
  play: ['wrap', 'turnBoard', 'warnBlunders', 'clockWarnings'],
  looks: ['theme', 'pieces'],
};

/** @param {Shown} parts */
function volumeSlider({ text, preferences, sounds, signal }) {
  const slider = html('input', { type: 'range', min: 0, max: 100, step: 10 });
  preferences.follow(['volume'], () => (slider.valueAsNumber = preferences.get('volume')), signal);
  slider.addEventListener('input', () => {
    preferences.set('volume', slider.valueAsNumber);
    sounds.play(['movePawn']);
  });
  return html('label', { class: 'inline' }, text('preferences.volume'), slider);
}

/**
 * @param {Shown} parts
 * @param {keyof Values} name
 * @param {any[]} choices
 */
function menu({ text, preferences, signal }, name, choices) {
  const options = choices.map((value) =>
    html('option', { value }, text(`preferences.${name}.${value}`)),
  );
  const select = html('select', { id: uniqueId() }, ...options);
  preferences.follow([name], () => (select.value = String(preferences.get(name))), signal);
  select.addEventListener('change', () => preferences.set(name, choices[select.selectedIndex]));
  const label = html('label', { for: select.id }, text(`preferences.${name}`));
  return html('div', { class: 'field' }, label, select);
}

/**
 * @param {Shown} parts
 * @param {keyof Values} name
 */
function checkbox({ text, preferences, voice, signal }, name) {
  const box = html('input', { type: 'checkbox' });
  preferences.follow([name], () => (box.checked = Boolean(preferences.get(name))), signal);
  box.addEventListener('change', () => {
    preferences.set(name, box.checked);
    if (name === 'voice') voice.speak(text('voice.on'));
  });
  return html('label', { class: 'inline' }, box, text(`preferences.${name}`));
}

/**
 * @param {Shown} parts
 * @param {keyof Values} name
 */
function control(parts, name) {
  if (name === 'volume') return volumeSlider(parts);
  const choices = CHOICES[name];
  return choices ? menu(parts, name, choices) : checkbox(parts, name);
}

/**
 * Orca reads out every menu of a new dialog, unless a block holds it together with the focused one.
 * The id keeps the block in Chromium's accessibility tree.
 * @param {string} kind
 * @param {HTMLElement[]} children
 */
function block(kind, children) {
  return html('div', { class: kind, id: uniqueId() }, ...children);
}

/** @param {App} app */
export function showSettings(app) {
  const { dialogs, text, setup } = app;
  const voice = giveVoice(app);
  const shown = new AbortController();
  const sections = Object.entries(SECTIONS).map(([section, names]) =>
    html(
      'fieldset',
      {},
      html('legend', {}, text(`settings.${section}`)),
      block(
        'controls',
        names.map((name) => control({ ...app, voice, signal: shown.signal }, name)),
      ),
    ),
  );
  const content = [
    html('p', { class: 'hint' }, text('settings.note')),
    block('sections', setup.languageMenu ? [...sections, setup.languageMenu()] : sections),
    voice.notice,
  ];
  const focus = /** @type {HTMLElement} */ (sections[0].elements[0]);
  const onClose = () => shown.abort();
  dialogs.open({ title: text('settings.title'), kind: 'settings', content, focus, onClose });
}
