import { loadEngine } from '../wasm-bridge/engine.js';
import { SoundPlayer } from './audio/player.js';
import { soundSquares } from './audio/square-cues.js';
import { choose } from './dialogs/choose.js';
import { confirm } from './dialogs/confirm.js';
import { Dialogs } from './dialogs/dialogs.js';
import { showHelp } from './dialogs/help.js';
import { acceptDrops, openImport } from './dialogs/import.js';
import { showSettings } from './dialogs/settings.js';
import { emitFrom, reportGame } from './embed/events.js';
import { Controller } from './input/controller.js';
import { answerAnywhere, keepKeysInside } from './input/keys.js';
import { Typing } from './input/typing.js';
import { ModeStack } from './modes/stack.js';
import { MessageLog } from './panels/message-log.js';
import { followAbsence } from './screens/absence.js';
import { GameStarter } from './screens/game-starter.js';
import { PlayScreen } from './screens/play-screen.js';
import { present } from './screens/presenter.js';
import { SetupScreen } from './screens/setup-screen.js';
import { Shelf } from './screens/shelf.js';
import { Announcer } from './speech/announcer.js';
import { Narrator } from './speech/narrator.js';
import { Voice } from './speech/voice.js';
import { Archive } from './storage/archive.js';
import { Autosave } from './storage/autosave.js';
import { Preferences } from './support/preferences.js';

const DIALOG_COVERS = /** @type {const} */ (['dialog', 'question']);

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
    const [loaded] = await Promise.all([
      import('./library/index.js').catch(() => {}),
      starter.ready,
    ]);
    if (!loaded) narrator.refuse(text('loadFailed'));
    else if (!signal.aborted) loaded[name](library);
  };
  const onPastGames = fromLibrary('showPastGames');
  const onHelp = () => showHelp(dialogs, text);
  const loadCoach = () => import('./coach/index.js');
  const coach = () => ({ ...library, ...parts, starter });
  /** @type {(id: string) => void} */
  const onCoach = (id) => {
    const mode = stack.top;
    loadCoach().then(
      ({ perform }) => perform(coach(), id, mode),
      () => narrator.refuse(text('loadFailed')),
    );
  };

  /** @type {PlayScreen} */
  const play = new PlayScreen({
    text,
    log,
    preferences,
    signal,
    onAction: (action, details) => controller.perform(action, details),
    onJump: (news) => narrator.mention(text(`jump.${news}`)),
    onTyped: (typed) => typing.submit(typed),
    onSquare: (square) => controller.clickSquare(square),
  });
  const setup = new SetupScreen({
    text,
    preferences,
    onStart: (settings) => starter.requestGame(settings),
    onBack: () => starter.showGame(),
    onImport: () => starter.ready.then(onImport),
    onPastGames,
    onCoach,
    onHelp,
    onSettings,
  });
  const dialogs = new Dialogs(
    [setup.element, play.element],
    () => (play.element.hidden ? setup : play.board).focus(),
    signal,
    hasAttention,
  );
  const archive = new Archive(text, signal, slot);
  /** @type {import('./modes/types.js').Page} */
  const page = {
    coach: onCoach,
    warn: async (...move) => (await loadCoach()).warn(coach(), ...move),
    loadFullEngine,
    confirm: (question, until) => confirm(dialogs, text, question, until),
    choose: (question) => choose(dialogs, text, question),
    isBusy: () => play.element.hidden || dialogs.isOpen,
    isAboutToSay: (sentence) => announcer.isWaiting(sentence),
    openImport: onImport,
    playOn: (start) => shelf.playOn(start),
    showForm: () => starter.showForm(),
  };
  const stack = new ModeStack({ text, preferences, page, signal });
  const autosave = new Autosave(stack, archive, signal);
  const common = { text, narrator, dialogs, preferences, archive, signal, screen: play };
  const parts = { ...common, stack, autosave, hasAttention };
  const loading = loadEngine({ wasm: new URL('play.wasm', import.meta.url) }).then(text.teach);
  /** @type {GameStarter} */
  const starter = new GameStarter({ ...parts, loading, setup });
  const shelf = new Shelf({ ...parts, starter });
  /** @type {import('./screens/shelf.js').LibraryContext} */
  const library = { ...common, root, shelf, loadFullEngine, pageAddress };
  /** @type {Controller} */
  const controller = new Controller(parts, {
    typeMove: () => typing.open(),
    export: () => void fromLibrary('showExport')(),
    pastGames: () => void onPastGames(),
    newGame: page.showForm,
    lessons: () => onCoach('lessons'),
    puzzles: () => onCoach('puzzles'),
    settings: onSettings,
    help: onHelp,
  });
  /** @type {Typing} */
  const typing = new Typing({ ...parts, controller });

  dialogs.onCover = (cover) => {
    // The new cause first, so that the timer does not run between two dialogs.
    if (cover) stack.setAway(cover, true);
    for (const cause of DIALOG_COVERS) if (cause !== cover) stack.setAway(cause, false);
  };
  present({ ...parts, controller });
  keepKeysInside(root, signal);
  answerAnywhere(root, stack, signal);
  reportGame(stack, emit);
  acceptDrops(library);
  followAbsence(parts);
  soundSquares({ board: play.board, stack, sounds, preferences });
  preferences.follow(['warnBlunders'], () => preferences.get('warnBlunders') && onCoach('prepare'));
  preferences.follow(['theme', 'pieces'], () => {
    root.dataset.theme = preferences.get('theme');
    root.dataset.pieces = preferences.get('pieces');
  });

  starter.ready.then(
    () => text.hasFailed && narrator.refuse(setup.showProblem(text('language.failed'))),
  );
  root.lang = text.locale;
  root.replaceChildren(setup.element, play.element, dialogs.element, announcer.element);
  return { ...parts, root, starter, setup, shelf, controller, sounds, emit, loadFullEngine };
}
