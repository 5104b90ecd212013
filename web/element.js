import { loadEngine } from '../wasm-bridge/engine.js';
import { SoundPlayer } from './audio/player.js';
import { soundSquares } from './audio/square-cues.js';
import { Dialogs } from './dialogs/dialogs.js';
import { showHelp } from './dialogs/help.js';
import { acceptDrops, openImport } from './dialogs/import.js';
import { showSettings } from './dialogs/settings.js';
import { Controller } from './game/controller.js';
import { Lobby } from './game/lobby.js';
import { recapOnReturn } from './game/recap.js';
import { Shelf } from './game/shelf.js';
import { Stepper } from './game/stepper.js';
import { Table } from './game/table.js';
import { Typing } from './game/typing.js';
import english from './locales/en.json' with { type: 'json' };
import { MessageLog } from './panels/message-log.js';
import { PlayScreen } from './screens/play-screen.js';
import { SetupScreen } from './screens/setup-screen.js';
import { Announcer } from './speech/announcer.js';
import { Narrator } from './speech/narrator.js';
import { Voice } from './speech/voice.js';
import { Archive } from './storage/archive.js';
import { Preferences } from './support/preferences.js';
import { createText } from './support/text.js';

/** @type {ReturnType<typeof loadEngine> | undefined} */
let fullEngine;

/** The module that also knows PGN. After a failure, the next call tries again. */
function loadFullEngine() {
  fullEngine ??= loadEngine().catch((error) => {
    fullEngine = undefined;
    throw error;
  });
  return fullEngine;
}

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
    const voice = new Voice({
      root: this,
      text,
      preferences,
      signal,
      onMissing: (news) => narrator.refuse(news),
    });
    /** @type {Narrator} */
    const narrator = new Narrator(announcer, log, sounds, voice);
    const onSettings = () => showSettings({ dialogs, text, preferences, sounds, voice });
    const onImport = () => openImport(library);
    /** @param {'showExport' | 'showPastGames'} name */
    const fromLibrary = (name) => async () => {
      const [loaded] = await Promise.all([
        import('./library/index.js').catch(() => {}),
        lobby.ready,
      ]);
      if (!loaded) narrator.refuse(text('loadFailed'));
      else if (!signal.aborted) loaded[name](library);
    };
    const onPastGames = fromLibrary('showPastGames');

    /** @type {PlayScreen} */
    const play = new PlayScreen({
      text,
      log,
      preferences,
      onAction: (action, details) => controller.perform(action, details),
      onJump: (news) => narrator.mention(text(`jump.${news}`)),
      onTyped: (typed) => typing.submit(typed),
      onSquare: (square) => controller.clickSquare(square),
    });
    const setup = new SetupScreen({
      text,
      preferences,
      onStart: (settings) => lobby.requestGame(settings),
      onBack: () => lobby.showGame(),
      onImport: () => lobby.ready.then(onImport),
      onPastGames,
      onHelp: () => showHelp(dialogs, text),
      onSettings,
    });
    const dialogs = new Dialogs(
      [setup.element, play.element],
      () => (play.element.hidden ? setup : play.board).focus(),
      signal,
    );
    const archive = new Archive(text, signal);
    const common = { text, narrator, dialogs, preferences, archive, signal, screen: play };
    const table = new Table(common);
    const parts = { ...common, table };
    const loading = loadEngine({ wasm: new URL('play.wasm', import.meta.url) });
    /** @type {Lobby} */
    const lobby = new Lobby({ ...parts, loading, setup });
    const stepper = new Stepper(parts);
    const shelf = new Shelf({ ...parts, lobby, stepper });
    /** @type {import('./game/shelf.js').LibraryContext} */
    const library = { ...common, root: this, shelf, loadFullEngine };
    /** @type {Controller} */
    const controller = new Controller({
      ...parts,
      stepper,
      shelf,
      onImport,
      onPastGames,
      onSettings,
      onExport: fromLibrary('showExport'),
      onNewGame: () => lobby.showForm(),
      onTypeMove: () => typing.open(),
    });
    /** @type {Typing} */
    const typing = new Typing({ ...parts, controller });

    acceptDrops(library);
    recapOnReturn(parts);
    soundSquares({ board: play.board, table, sounds, preferences });
    preferences.follow(['theme', 'pieces'], () => {
      this.dataset.theme = preferences.get('theme');
      this.dataset.pieces = preferences.get('pieces');
    });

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
    await this.#entrance.followParameters(parameters);
  }

  /** Goes back into the game that this browser saved, if there is one. */
  async resume() {
    await this.#entrance.resume();
  }

  get #entrance() {
    if (!this.#lobby) throw new Error('Add <earshot-chess> to the page before starting a game.');
    return this.#lobby;
  }
}
