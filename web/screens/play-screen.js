import { Board } from '../board/board.js';
import { enableDragging } from '../board/drag.js';
import { listenForKeys } from '../input/keys.js';
import { actionButtons, buttonGroup } from '../panels/action-buttons.js';
import { MoveList } from '../panels/move-list.js';
import { PlayerBar } from '../panels/player-bar.js';
import { preferencesPanel } from '../panels/preferences-panel.js';
import { Prompts } from '../panels/prompts.js';
import { html } from '../support/dom.js';

/**
 * @import { Match } from '../game/match.js'
 * @import { Action } from '../input/actions.js'
 */

/** Lays out the board and its panels, and draws a match on them. */
export class PlayScreen {
  #players;
  #prompts;
  #moves;
  #log;

  /**
   * @param {object} parts
   * @param {import('../support/text.js').Text} parts.text
   * @param {import('../panels/message-log.js').MessageLog} parts.log
   * @param {import('../support/preferences.js').Preferences} parts.preferences
   * @param {import('../audio/player.js').SoundPlayer} parts.sounds
   * @param {(action: Action) => void} parts.onAction
   * @param {(square: string) => void} parts.onSquare
   */
  constructor({ text, log, preferences, sounds, onAction, onSquare }) {
    const actionButton = actionButtons(text, onAction);
    /** @param {Action['group']} name */
    const group = (name) => buttonGroup(actionButton, name, text(`group.${name}`));

    this.board = new Board(text('board'), onSquare);
    enableDragging(this.board.grid);
    listenForKeys(this.board.grid, onAction);
    this.#players = [new PlayerBar(text, 'black'), new PlayerBar(text, 'white')];
    this.#prompts = new Prompts(text, actionButton, () => this.board.focus());
    this.#moves = new MoveList(text);
    this.#log = log;

    const [black, white] = this.#players;
    this.element = html(
      'div',
      { class: 'play', hidden: true },
      html('div', { class: 'table' }, black.element, this.board.element, white.element),
      html(
        'div',
        { class: 'side' },
        ...this.#prompts.elements,
        html('div', { class: 'card' }, html('h2', {}, text('messages')), log.element),
        group('main'),
        this.#moves.element,
        html(
          'details',
          { class: 'card' },
          html('summary', {}, text('moreActions')),
          group('ask'),
          group('messages'),
          group('game'),
        ),
        preferencesPanel(text, preferences, sounds),
      ),
    );
  }

  show() {
    this.element.hidden = false;
    this.board.focus();
    // Neither could scroll while it was hidden.
    this.#log.revealNewest();
    this.#moves.revealNewest();
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    if (flipped === this.board.flipped) return;
    this.board.setFlipped(flipped);
    this.#players.reverse();
    this.board.element.before(this.#players[0].element);
    this.board.element.after(this.#players[1].element);
  }

  /** @param {Match} match */
  render(match) {
    this.board.render(match.view);
    for (const player of this.#players) player.render(match);
    this.#prompts.render(match.view);
    this.#moves.render(match.game, match.view);
  }
}
