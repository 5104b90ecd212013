import { loadEngine } from '../wasm-bridge/engine.js';
import { SoundPlayer } from './audio/player.js';
import { soundSquares } from './audio/square-cues.js';
import { Dialogs } from './dialogs/dialogs.js';
import { showHelp } from './dialogs/help.js';
import { acceptDrops, openImport } from './dialogs/import.js';
import { showSettings } from './dialogs/settings.js';
import { emitFrom, reportGame } from './embed/events.js';
import { Controller } from './game/controller.js';
import { Lobby } from './game/lobby.js';
import { recapOnReturn } from './game/recap.js';
import { Shelf } from './game/shelf.js';
import { Stepper } from './game/stepper.js';
import { Table } from './game/table.js';
import { Typing } from './game/typing.js';
import { keepKeysInside } from './input/keys.js';
import { MessageLog } from './panels/message-log.js';
import { PlayScreen } from './screens/play-screen.js';
import { SetupScreen } from './screens/setup-screen.js';
import { Announcer } from './speech/announcer.js';
import { Narrator } from './speech/narrator.js';
import { Voice } from './speech/voice.js';
import { Archive } from './storage/archive.js';
import { Preferences } from './support/preferences.js';

/** @type {ReturnType<typeof loadEngine> | undefined} */
let fullEngine;

/** The module that also knows PGN. After a failure, the next call tries again. */
function loadSharedEngine() {
  fullEngine ??= loadEngine().catch((error) => {
    fullEngine = undefined;
    throw error;
  });
  return fullEngine;
}

/** @typedef {ReturnType<typeof createApp>} App */

/**
 * What differs on someone else's page.
 * @typedef {object} Host
 * @property {() => boolean} hasAttention Whether the player is at this board, and not elsewhere.
 * @property {string} pageAddress Where a link to a position leads.
 * @property {string} [slot] Tells this board's saved game from those of others in the tab.
 */

/**
 * Wires the parts together inside an element. They all stop at the signal.
 * @param {HTMLElement} root
 * @param {import('./support/text.js').Text} text
 * @param {AbortSignal} signal
 * @param {Host} [host]
 */
export function createApp(root, text, signal, host) {
  const { hasAttention = () => true, pageAddress = location.href, slot } = host ?? {};
  const emit = emitFrom(root);
  const loadFullEngine = () => loadSharedEngine().then(text.teachFully);
  const preferences = new Preferences(signal);
  const announcer = new Announcer(signal);
  const log = new MessageLog(text);
  const sounds = new SoundPlayer(preferences, signal, emit);
  const voice = new Voice({
    root,
    text,
    preferences,
    signal,
    onMissing: (news) => narrator.refuse(news),
  });
  /** @type {Narrator} */
  const narrator = new Narrator(announcer, log, sounds, voice, (speech) =>
    emit('speech', { ...speech, locale: text.locale }),
  );
  const onSettings = () => showSettings({ dialogs, text, preferences, sounds, voice, setup });
  const onImport = () => openImport(library);
  /** @param {'showExport' | 'showPastGames'} name */
  const fromLibrary = (name) => async () => {
    const [loaded] = await Promise.all([import('./library/index.js').catch(() => {}), lobby.ready]);
    if (!loaded) narrator.refuse(text('loadFailed'));
    else if (!signal.aborted) loaded[name](library);
  };
  const onPastGames = fromLibrary('showPastGames');
  /** @type {(id: string) => void} */
  const onCoach = (id) =>
    void import('./coach/index.js').then(
      ({ perform }) =>
        perform({ ...library, table, lobby, screen: play, preferences, controller }, id),
      () => narrator.refuse(text('loadFailed')),
    );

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
    onCoach,
    onHelp: () => showHelp(dialogs, text),
    onSettings,
  });
  const dialogs = new Dialogs(
    [setup.element, play.element],
    () => (play.element.hidden ? setup : play.board).focus(),
    signal,
    hasAttention,
  );
  const archive = new Archive(text, signal, slot);
  const common = { text, narrator, dialogs, preferences, archive, signal, screen: play };
  const table = new Table({ ...common, loadFullEngine });
  const parts = { ...common, table, hasAttention };
  const loading = loadEngine({ wasm: new URL('play.wasm', import.meta.url) }).then(text.teach);
  /** @type {Lobby} */
  const lobby = new Lobby({ ...parts, loading, setup });
  const stepper = new Stepper(parts);
  const shelf = new Shelf({ ...parts, lobby, stepper });
  /** @type {import('./game/shelf.js').LibraryContext} */
  const library = { ...common, root, shelf, loadFullEngine, pageAddress };
  /** @type {Controller} */
  const controller = new Controller({
    ...parts,
    stepper,
    shelf,
    onImport,
    onPastGames,
    onCoach,
    onSettings,
    onExport: fromLibrary('showExport'),
    onNewGame: () => lobby.showForm(),
    onTypeMove: () => typing.open(),
  });
  /** @type {Typing} */
  const typing = new Typing({ ...parts, controller });

  keepKeysInside(root, signal);
  reportGame(table, emit);
  acceptDrops(library);
  recapOnReturn(parts);
  soundSquares({ board: play.board, table, sounds, preferences });
  preferences.follow(['warnBlunders'], () => preferences.get('warnBlunders') && onCoach('guard'));
  preferences.follow(['theme', 'pieces'], () => {
    root.dataset.theme = preferences.get('theme');
    root.dataset.pieces = preferences.get('pieces');
  });

  lobby.ready.then(
    () => text.hasFailed && narrator.refuse(setup.showProblem(text('language.failed'))),
  );
  root.lang = text.locale;
  root.replaceChildren(setup.element, play.element, dialogs.element, announcer.element);
  return { ...parts, root, lobby, setup, shelf, controller, sounds, emit, loadFullEngine };
}
