import { Board } from '../board/board.js';
import { enableDragging } from '../board/drag.js';
import { listenForKeys } from '../input/keys.js';
import { actionButtons } from '../panels/action-buttons.js';
import { mainActions, moreActions } from '../panels/action-panels.js';
import { Diagram } from '../panels/diagram.js';
import { MoveBox } from '../panels/move-box.js';
import { MoveList } from '../panels/move-list.js';
import { PlayerBar } from '../panels/player-bar.js';
import { Prompts } from '../panels/prompts.js';
import { html } from '../support/dom.js';

/** Lays out the board and its panels, and draws the table on them. */
export class PlayScreen {
  #players;
  #prompts;
  #text;
  #log;
  /** @type {Set<() => void>} Each is called after every drawing. */
  followers = new Set();

  /**
   * @param {object} parts
   * @param {import('../support/text.js').Text} parts.text
   * @param {import('../panels/message-log.js').MessageLog} parts.log
   * @param {import('../support/preferences.js').Preferences} parts.preferences
   * @param {import('../input/actions.js').OnAction} parts.onAction
   * @param {(news: 'waiting' | 'cancelled') => void} parts.onJump
   * @param {(typed: string) => string | null} parts.onTyped
   * @param {(square: string) => void} parts.onSquare
   */
  constructor({ text, log, preferences, onAction, onJump, onTyped, onSquare }) {
    const actionButton = actionButtons(text, onAction);
    this.actionButton = actionButton;
    const focusBoard = () => this.board.focus();

    this.board = new Board(text('board'), onSquare);
    enableDragging(this.board.grid);
    listenForKeys(this.board.grid, onAction, onJump);
    this.#players = [new PlayerBar(text, 'black'), new PlayerBar(text, 'white')];
    this.#prompts = new Prompts(text, actionButton, focusBoard);
    this.box = new MoveBox({ text, preferences, onTyped, onLeave: focusBoard });
    this.diagram = new Diagram(text, preferences, focusBoard);
    this.moves = new MoveList(text);
    this.#text = text;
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
        this.box.element,
        html('div', { class: 'card' }, html('h2', {}, text('messages')), log.element),
        this.diagram.element,
        mainActions(text, actionButton),
        this.moves.element,
        moreActions(text, actionButton),
      ),
    );
  }

  show(takesFocus = true) {
    this.element.hidden = false;
    if (takesFocus) this.board.focus();
    // Neither could scroll while it was hidden.
    this.#log.revealNewest();
    this.moves.revealNewest();
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    if (flipped === this.board.flipped) return;
    this.board.setFlipped(flipped);
    this.#players.reverse();
    this.board.element.before(this.#players[0].element);
    this.board.element.after(this.#players[1].element);
  }

  /** @param {import('../game/table.js').Table} table */
  render(table) {
    const { match, shown, studied, onScratch } = table;
    const { board } = this;
    board.render(shown.view);
    board.setScratch(onScratch, this.#text(onScratch ? 'scratch.board' : 'board'));
    // The players' bars stay with the real game, whose timer goes on.
    for (const player of this.#players) player.render(studied ?? match);
    this.#prompts.render(table);
    this.moves.render(shown.game, shown.view);
    this.diagram.render(
      () => table.peek({ what: 'diagram', color: board.flipped ? 'black' : 'white' }).data.lines,
    );
    for (const follow of this.followers) follow();
  }
}
