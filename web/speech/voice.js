import { html } from '../support/dom.js';

/** The errors by which a browser shows that it cannot speak at all. */
const NO_VOICE = ['synthesis-unavailable', 'synthesis-failed', 'language-unavailable'];
/**
 * A sentence, or as many words of a long one as take about ten seconds. Chrome's network voices stop
 * after fourteen.
 */
const BREATH = /\S.{0,140}?(?:[.!?](?=\s)|$)|\S.{0,140}(?=\s)|\S+/gs;

/**
 * What a screen reader would say of a control, near enough.
 * @param {HTMLElement} element
 */
function nameOf(element) {
  if (element.dataset.square) return element.textContent;
  const { labels, selectedOptions } = /** @type {HTMLSelectElement} */ (element);
  const texts = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
  const parts = labels?.length ? [labels[0], ...(selectedOptions ?? [])] : texts;
  return element.ariaLabel ?? parts.map(({ textContent }) => textContent).join(', ');
}

/**
 * Some browsers keep to their default voice, whatever the utterance's language.
 * @param {import('../support/text.js').Text} text
 */
function voiceFor({ locale, voices }) {
  for (const language of [locale.split('-')[0], ...voices]) {
    const all = speechSynthesis
      .getVoices()
      .filter(({ lang }) => lang.split(/[-_]/)[0] === language);
    const local = all.filter(({ localService }) => localService);
    const fitting = local.length > 0 ? local : all;
    const voice =
      fitting.find((found) => found.default) ??
      fitting.find(({ lang }) => navigator.languages.includes(lang)) ??
      fitting.at(0);
    if (voice) return voice;
  }
  return undefined;
}

/** The browser's own speech, for a player with no screen reader. */
export class Voice {
  /** Shows in the settings why nothing is heard. */
  notice = html('p', { class: 'problem' });
  #app;
  /** @type {Set<SpeechSynthesisUtterance>} */
  #unfinished = new Set();

  /** @param {import('../app.js').App} app The focus in its root is spoken, and keys there cut it short. */
  constructor(app) {
    const { root, preferences, signal } = app;
    this.#app = app;
    // In the capture phase, so that what this key causes is not what it cuts.
    for (const type of ['keydown', 'pointerdown']) {
      root.addEventListener(type, () => this.#hush(), { capture: true, signal });
    }
    root.addEventListener('focusin', (event) => this.#speakFocus(event), { signal });
    signal.addEventListener('abort', () => this.#hush());
    preferences.follow(['voice'], () => {
      this.notice.textContent = '';
      this.#hush();
    });
  }

  /** @param {string} message */
  speak(message) {
    if (!this.#app.preferences.get('voice') || this.#hasFailed || !message) return;
    if (!window.speechSynthesis) {
      this.#fail();
      return;
    }
    for (const words of message.match(BREATH) ?? []) this.#utter(words);
  }

  /** @param {string} words */
  #utter(words) {
    const utterance = new SpeechSynthesisUtterance(words);
    const voice = voiceFor(this.#app.text);
    utterance.lang = voice?.lang ?? this.#app.text.locale;
    if (voice) utterance.voice = voice;
    utterance.addEventListener('error', ({ error }) => NO_VOICE.includes(error) && this.#fail());
    this.#unfinished.add(utterance);
    for (const type of ['end', 'error'])
      utterance.addEventListener(type, () => this.#unfinished.delete(utterance));
    speechSynthesis.speak(utterance);
  }

  get #hasFailed() {
    return this.notice.textContent !== '';
  }

  /** @param {FocusEvent} event */
  #speakFocus({ target, relatedTarget }) {
    if (!this.#app.preferences.get('voice') || !(target instanceof HTMLElement)) return;
    const dialog = target.closest('dialog');
    if (dialog && !dialog.contains(/** @type {Node | null} */ (relatedTarget))) {
      this.speak(dialog.querySelector('h2')?.textContent ?? '');
    }
    this.speak(nameOf(target) ?? '');
  }

  /** Only while speaking, since cancelling also silences the host page and other boards. */
  #hush() {
    if (this.#unfinished.size > 0) speechSynthesis.cancel();
    this.#unfinished.clear();
  }

  #fail() {
    if (this.#hasFailed) return;
    this.notice.textContent = this.#app.text('voice.missing');
    this.#app.narrator.refuse(this.notice.textContent);
  }
}
