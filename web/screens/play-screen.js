import { Board } from '../board/board.js';
import { enableDragging } from '../board/drag.js';
import { listenForKeys } from '../input/keys.js';
import { ButtonBar } from '../panels/button-bar.js';
import { Diagram } from '../panels/diagram.js';
import { MoveBox } from '../panels/move-box.js';
import { MoveList } from '../panels/move-list.js';
import { PlayerBar } from '../panels/player-bar.js';
import { html, setText } from '../support/dom.js';

/** @import { Scene } from '../modes/types.js' */

/** Lays out the board and its panels, all within the window's height. */
export class PlayScreen {
  #log;
  #table;
  #banner = html('p');
  /** @type {Set<(scene: Scene) => void>} Each draws more of a scene. */
  followers = new Set();

  /** @param {import('../app.js').App} app */
  constructor(app) {
    const { text, log, preferences, signal, narrator } = app;
    /** @type {import('../input/actions.js').OnAction} */
    const onAction = (action, details) => void app.controller.perform(action, details);
    const focusBoard = () => this.board.focus();

    this.board = new Board(text('board'), (square) => app.controller.clickSquare(square));
    enableDragging(this.board.grid);
    this.players = [new PlayerBar(text, 'black', signal), new PlayerBar(text, 'white', signal)];
    this.bar = new ButtonBar(app);
    for (const place of [this.board.grid, this.bar.element, this.bar.commands])
      listenForKeys(place, onAction, (news) => narrator.mention(text(`jump.${news}`)));
    this.box = new MoveBox(app, focusBoard);
    this.diagram = new Diagram(text, preferences, focusBoard, () => this.bar.fit());
    this.moves = new MoveList(text, (ply) => app.stack.perform('goToMove', { ply }));
    this.#log = log;

    const [black, white] = this.players;
    this.#table = html('div', { class: 'table' }, black.element, this.board.element, white.element);
    // What is used most comes first for the Tab key and a swipe. For the eye it is under the thumb.
    const side = html(
      'div',
      { class: 'side' },
      this.#banner,
      html('div', { class: 'entry' }, this.box.element, this.bar.commands),
      this.bar.element,
      this.diagram.element,
      html('h2', { class: 'unseen' }, text('messages')),
      log.element,
      this.moves.element,
    );
    const room = html('div', { class: 'room' }, this.#table, side);
    this.element = html('div', { class: 'play', hidden: true }, room);
    // The board gives way to a long message, but never between a move's two taps.
    this.board.grid.addEventListener('pointerdown', () =>
      this.#table.style.setProperty(
        '--held',
        `0 0 ${this.#table.getBoundingClientRect().height}px`,
      ),
    );
  }

  show(takesFocus = true) {
    this.element.hidden = false;
    if (takesFocus) this.board.focus();
    // Neither could scroll while it was hidden.
    this.#log.revealNewest();
    this.moves.revealCurrent();
  }

  /** @param {HTMLElement} panel The coach's, or a table's. */
  addPanel(panel) {
    this.#banner.after(panel);
  }

  /** @param {Scene} scene Draws what belongs to no panel. */
  render({ banner, flipped, view }) {
    setText(this.#banner, banner?.text ?? '');
    this.#banner.className = `banner ${banner?.kind ?? ''}`;
    if (!view.selected || view.promotion) this.#table.style.removeProperty('--held');
    if (flipped === this.board.flipped) return;
    this.board.setFlipped(flipped);
    this.players.reverse();
    this.board.element.before(this.players[0].element);
    this.board.element.after(this.players[1].element);
  }
}
