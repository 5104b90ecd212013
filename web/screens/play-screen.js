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

/** Lays out the board and its panels. */
export class PlayScreen {
  #log;
  /** @type {Set<(scene: import('../modes/types.js').Scene) => void>} Each draws more of a scene. */
  followers = new Set();

  /** @param {import('../app.js').App} app */
  constructor(app) {
    const { text, log, preferences, signal, narrator } = app;
    /** @type {import('../input/actions.js').OnAction} */
    const onAction = (action, details) => void app.controller.perform(action, details);
    const actionButton = actionButtons(text, onAction);
    this.actionButton = actionButton;
    const focusBoard = () => this.board.focus();

    this.board = new Board(text('board'), (square) => app.controller.clickSquare(square));
    enableDragging(this.board.grid);
    listenForKeys(this.board.grid, onAction, (news) => narrator.mention(text(`jump.${news}`)));
    this.players = [new PlayerBar(text, 'black', signal), new PlayerBar(text, 'white', signal)];
    this.prompts = new Prompts(text, actionButton, focusBoard);
    this.box = new MoveBox(app, focusBoard);
    this.diagram = new Diagram(text, preferences, focusBoard);
    this.moves = new MoveList(text);
    this.#log = log;

    const [black, white] = this.players;
    this.element = html(
      'div',
      { class: 'play', hidden: true },
      html('div', { class: 'table' }, black.element, this.board.element, white.element),
      html(
        'div',
        { class: 'side' },
        ...this.prompts.elements,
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
    this.players.reverse();
    this.board.element.before(this.players[0].element);
    this.board.element.after(this.players[1].element);
  }

  /** @param {(action: string) => boolean} isOffered Any other action's buttons are hidden. */
  offer(isOffered) {
    for (const element of this.element.querySelectorAll('button')) {
      const { action } = element.dataset;
      if (!action || element.hidden !== isOffered(action)) continue;
      if (element === document.activeElement) this.board.focus();
      element.hidden = !element.hidden;
    }
  }
}
