import { loadEngine } from '../wasm-bridge/engine.js';
import { SoundPlayer } from './audio/player.js';
import { Dialogs } from './dialogs/dialogs.js';
import { Controller } from './game/controller.js';
import { Lobby } from './game/lobby.js';
import english from './locales/en.json' with { type: 'json' };
import { MessageLog } from './panels/message-log.js';
import { PlayScreen } from './screens/play-screen.js';
import { SetupScreen } from './screens/setup-screen.js';
import { Announcer } from './speech/announcer.js';
import { Narrator } from './speech/narrator.js';
import { Preferences } from './support/preferences.js';
import { createText } from './support/text.js';

/** `<earshot-chess>`: wires the parts together, and stops them all when it leaves the page. */
export class EarshotChess extends HTMLElement {
  /** @type {Lobby | null} */
  #lobby = null;
  #lifetime = new AbortController();

  connectedCallback() {
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    const text = createText(english);
    const preferences = new Preferences();
    const announcer = new Announcer(signal);
    const log = new MessageLog(text);
    const sounds = new SoundPlayer(preferences, signal);
    const narrator = new Narrator(announcer, log, sounds);

    const play = new PlayScreen({
      text,
      log,
      preferences,
      sounds,
      onAction: (action) => controller.perform(action),
      onSquare: (square) => controller.clickSquare(square),
    });
    const setup = new SetupScreen({
      text,
      preferences,
      onStart: (settings) => lobby.requestGame(settings),
      onBack: () => lobby.showGame(),
      onHelp: () => controller.showHelp(),
    });
    const dialogs = new Dialogs(
      [setup.element, play.element],
      () => (play.element.hidden ? setup : play.board).focus(),
      signal,
    );
    /** @type {Controller} */
    const controller = new Controller({
      text,
      narrator,
      dialogs,
      preferences,
      signal,
      screen: play,
      onNewGame: () => lobby.showForm(),
    });
    const engine = loadEngine().catch(() => null);
    /** @type {Lobby} */
    const lobby = new Lobby({ text, engine, controller, narrator, dialogs, setup, play, signal });

    this.#lobby = lobby;
    this.lang = english.locale;
    this.replaceChildren(setup.element, play.element, dialogs.element, announcer.element);
  }

  disconnectedCallback() {
    this.#lifetime.abort();
    this.#lobby = null;
    this.replaceChildren();
  }

  /**
   * Starts a game at once if `opponent` is given, and otherwise fills in the form.
   * @param {Record<string, string>} parameters As in the page's address.
   */
  async start(parameters) {
    if (!this.#lobby) throw new Error('Add <earshot-chess> to the page before starting a game.');
    await this.#lobby.followParameters(parameters);
  }
}
