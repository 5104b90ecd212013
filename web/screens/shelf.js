import { choose } from '../dialogs/choose.js';
import { confirm } from '../dialogs/confirm.js';

/** @import { Entry } from '../storage/archive.js' */

/** Puts saved and imported games on the board. A string that is given back is a spoken refusal. */
export class Shelf {
  #app;

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {string} fen
   * @returns {string | null}
   */
  importFen(fen) {
    const { stack, screen, starter } = this.#app;
    const { game } = stack;
    if (screen.element.hidden || !game || !stack.top.isOfGame)
      return this.#replaceGame(() => this.#say(starter.startFrom({ fen })));
    // Looking back is still being in the game, which may be one with an opponent to ask.
    if (stack.top !== game) stack.leave();
    stack.catchUp();
    if (!game.isFinal || game.forbids('newGame'))
      return game.send({ type: 'importFen', fen }) ?? null;
    // Such a game takes no more commands, so the position gets a game of its own, played here.
    /** @type {import('../../wasm-bridge/types.js').GameOptions} */
    const here = { fen, importConsent: false, listener: game.isRemote ? 'both' : undefined };
    return this.#say(starter.play((_, opening) => game.game.derive({ ...opening, ...here })));
  }

  /** @param {Entry} entry */
  resumeSaved(entry) {
    const { stack, starter } = this.#app;
    if (entry.isCurrent) return starter.enter(() => stack.leave());
    return this.#replaceGame(() => this.#say(starter.playSaved(entry)));
  }

  /** What is on the board, to export. */
  current() {
    const { study, view } = this.#app.stack.top;
    return { ...study, fen: view.fen };
  }

  /** @type {import('../modes/types.js').Page['playOn']} */
  playOn(start) {
    const { starter, text } = this.#app;
    return this.#replaceGame(() => {
      choose(this.#app, {
        title: text('replay.against'),
        choices: /** @type {('bot' | 'local')[]} */ (['bot', 'local']),
        label: (opponent) => text(`setup.opponent.${opponent}`),
        onChoice: (opponent) => this.#say(starter.startFrom({ ...start, opponent })),
      });
      return null;
    });
  }

  /**
   * Asks first at an online table. Any other game is saved, and keeps nobody waiting.
   * @param {() => string | null} replace
   */
  #replaceGame(replace) {
    const { stack, text } = this.#app;
    if (stack.game?.forbids('newGame')) return this.#say(text('online.lacking'));
    if (!stack.game?.isAtLiveTable) return replace();
    confirm(this.#app, { title: text('abandon'), yes: text('abandon.leave'), onYes: replace });
    return null;
  }

  /** @param {string | null} refusal */
  #say(refusal) {
    return refusal && this.#app.narrator.refuse(refusal);
  }
}
