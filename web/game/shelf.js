import { choose } from '../dialogs/choose.js';
import { confirm } from '../dialogs/confirm.js';
import { studyOf } from './replay.js';

/**
 * @import { Engine } from '../../wasm-bridge/engine.js'
 * @import { Archive, Entry } from '../storage/archive.js'
 * @import { Study } from './replay.js'
 */

/**
 * What the dialogs for importing, exporting and past games work with.
 * @typedef {object} LibraryContext
 * @property {import('../support/text.js').Text} text
 * @property {import('../dialogs/dialogs.js').Dialogs} dialogs
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {AbortSignal} signal
 * @property {HTMLElement} root
 * @property {string} pageAddress
 * @property {Archive} archive
 * @property {Shelf} shelf
 * @property {() => Promise<Engine>} loadFullEngine
 */

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {import('../dialogs/dialogs.js').Dialogs} dialogs
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {import('./table.js').Table} table
 * @property {import('./lobby.js').Lobby} lobby
 * @property {import('./stepper.js').Stepper} stepper
 * @property {Archive} archive
 */

/** Puts saved and imported games on the board. A string that is given back is a spoken refusal. */
export class Shelf {
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {string} fen
   * @returns {string | null}
   */
  importFen(fen) {
    const { table, screen, lobby } = this.#parts;
    // Looking back is still being in the game, which may be one with an opponent to ask.
    if (table.replay?.isLive) table.leaveReplay();
    if (screen.element.hidden || table.replay)
      return this.#replaceGame(() => this.#say(lobby.startFrom({ fen })));
    const { match } = table;
    const isFinal = match.view.end === 'resignation' || match.view.end === 'agreement';
    if (!isFinal) return table.act({ type: 'importFen', fen });
    // Such a game takes no more commands, so the position gets a game of its own.
    return this.#say(table.start(match.engine, match.sequel(fen)));
  }

  /** @param {Study} study */
  replay(study) {
    const { table, lobby, stepper } = this.#parts;
    const refusal = lobby.enter((engine) => {
      stepper.introduce(table.openReplay(engine, study));
      return null;
    });
    return this.#say(refusal);
  }

  /** @param {Entry} entry */
  replaySaved({ save, started, fault = '' }) {
    let view;
    try {
      const { lobby, text } = this.#parts;
      const game =
        save === null ? undefined : lobby.engine?.loadGame(save, { locale: text.locale });
      view = game?.view();
      game?.close();
    } catch (error) {
      return this.#say(/** @type {Error} */ (error).message);
    }
    if (!view || !save) return this.#say(fault);
    const score = view.winner ? { white: '1-0', black: '0-1' }[view.winner] : '1/2-1/2';
    return this.replay({ ...studyOf(view), result: view.end ? score : '*', save, started });
  }

  /** @param {Entry} entry */
  resumeSaved(entry) {
    const { table, lobby } = this.#parts;
    if (!entry.isCurrent)
      return this.#replaceGame(() =>
        this.#say(lobby.enter((engine) => table.resume(engine, entry))),
      );
    return lobby.enter(() => {
      table.leaveReplay();
      return null;
    });
  }

  /** @returns {{ fen: string, save?: string, started?: number, pgn?: string }} */
  current() {
    const { table, archive } = this.#parts;
    const { fen } = table.shown.view;
    if (!table.studied) return { fen, save: table.match.save(), started: archive.started };
    const { pgn, save, started } = table.studied.study;
    return { fen, pgn, save, started };
  }

  leaveReplay() {
    const { table, lobby, narrator, text } = this.#parts;
    if (!table.replay) return narrator.refuse(text('replay.notOpen'));
    table.leaveReplay();
    if (!table.hasGame) lobby.showForm();
    return null;
  }

  /** Starts a game from the position of a replay, in which the player has the move. */
  playOn() {
    const { table, lobby, dialogs, narrator, text } = this.#parts;
    if (table.onScratch) return table.refuseAway();
    if (!table.replay) return narrator.refuse(text('replay.notOpen'));
    const { startFen: fen, moves: startMoves, turn: color, end } = table.replay.view;
    if (end) return narrator.refuse(table.peek({ what: 'turn' }).text);
    const ask = () => {
      choose(dialogs, text, {
        title: text('replay.against'),
        choices: /** @type {('bot' | 'local')[]} */ (['bot', 'local']),
        label: (opponent) => text(`setup.opponent.${opponent}`),
        onChoice: (opponent) => this.#say(lobby.startFrom({ opponent, color, fen, startMoves })),
      });
      return null;
    };
    return this.#replaceGame(ask);
  }

  /**
   * Asks first at an online table. Any other game is saved, and keeps nobody waiting.
   * @param {() => string | null} replace
   */
  #replaceGame(replace) {
    const { table, dialogs, text } = this.#parts;
    if (!table.isAtLiveTable) return replace();
    confirm(dialogs, text, { title: text('abandon'), yes: text('abandon.leave'), onYes: replace });
    return null;
  }

  /** @param {string | null} refusal */
  #say(refusal) {
    return refusal && this.#parts.narrator.refuse(refusal);
  }
}
