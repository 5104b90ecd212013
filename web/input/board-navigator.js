import { FILES, RANKS, neighbour } from '../board/geometry.js';
import { choose } from '../dialogs/choose.js';
import { PIECE_KEYS } from './actions.js';
import { opposite } from '../modes/mode.js';

/** @import { Details } from './actions.js' */

/** Moves the player about the board: by steps, by jumps, and through the moves of a piece. */
export class BoardNavigator {
  #app;
  /**
   * The piece whose moves are being stepped through, and the stop that was last reached.
   * @type {{ origin: string, stop: string, fen: string } | null}
   */
  #tour = null;

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
    app.screen.board.grid.addEventListener('focusin', () => {
      if (this.#board.current !== this.#tour?.stop) this.#tour = null;
    });
  }

  /**
   * The square that was named. What is left unsaid is taken from the current one.
   * @param {Details} details
   */
  squareOf({ square, file, rank }) {
    const [currentFile, currentRank] = this.#board.current;
    return square ?? `${file ?? currentFile}${rank ?? currentRank}`;
  }

  /**
   * Where the piece stands whose moves led the player to this square, if any did.
   * @param {string} square
   */
  originOf(square) {
    const tour = this.#tour;
    const holds = tour?.stop === square && tour.fen === this.#app.stack.top.view.fen;
    return holds && tour.origin !== square ? tour.origin : null;
  }

  /** @param {import('../board/geometry.js').Direction} direction */
  step(direction) {
    const { current, flipped } = this.#board;
    const wrap = this.#app.preferences.get('wrap');
    const square = neighbour(current, direction, { flipped, wrap });
    if (square) this.goTo(square);
    else this.#app.narrator.edge();
  }

  /** @param {string} square */
  goTo(square) {
    const { dialogs, narrator, screen, stack } = this.#app;
    const board = this.#board;
    // With no change of focus a screen reader would say nothing.
    const isThere = square === board.current && board.grid.contains(document.activeElement);
    if (square !== this.#tour?.stop) this.#tour = null;
    board.setCurrent(square);
    if (isThere || screen.box.hasFocus) narrator.mention(stack.top.view.labels[square]);
    else dialogs.leaveFor(() => board.focus());
  }

  /** @param {Details} details */
  goToRank(details) {
    const { text } = this.#app;
    if (details.rank || details.square) this.goTo(this.squareOf(details));
    else {
      const ranks = RANKS.map(Number).reverse();
      this.#offer('goToRank', ranks, {
        label: (rank) => text('jump.rank', { rank }),
        onChoice: (rank) => this.goToRank({ rank }),
      });
    }
  }

  /** @param {Details} details */
  goToFile(details) {
    const { text } = this.#app;
    if (details.file || details.square) this.goTo(this.squareOf(details));
    else {
      this.#offer('goToFile', FILES, {
        label: (file) => text('jump.file', { file: file.toUpperCase() }),
        onChoice: (file) => this.goToFile({ file }),
      });
    }
  }

  /**
   * @param {'findMine' | 'findTheirs'} id
   * @param {Details} details
   */
  find(id, { piece }) {
    const { stack, narrator } = this.#app;
    if (!piece) return this.#offerPieces(id, (choice) => this.find(id, { piece: choice }));
    const { asker } = stack.top;
    const color = id === 'findMine' ? asker : opposite(asker);
    const answer = stack.top.peek({ what: 'find', piece, color, square: this.#board.current });
    return answer.data.square ? this.goTo(answer.data.square) : narrator.say(answer);
  }

  /** @param {Details} details Says where both sides' pieces of a kind are. */
  list({ piece }) {
    if (!piece) this.#offerPieces('whereAre', (choice) => this.list({ piece: choice }));
    else this.#app.stack.top.send({ type: 'ask', what: 'pieces', piece });
  }

  /** Goes to the piece's next square, and after the last one back to the piece. */
  nextTarget() {
    const { stack, narrator } = this.#app;
    const { current } = this.#board;
    const { selected, fen } = stack.top.view;
    const origin = this.originOf(current) ?? selected ?? current;
    const answer = stack.top.peek({ what: 'moves', square: origin });
    const targets = answer.data.to ?? [];
    if (targets.length === 0) {
      narrator.say(answer);
      return;
    }
    const stop = targets[targets.indexOf(current) + 1] ?? origin;
    this.#tour = { origin, stop, fen };
    this.goTo(stop);
  }

  get #board() {
    return this.#app.screen.board;
  }

  /**
   * @param {string} id
   * @param {(piece: import('../../wasm-bridge/types.js').Piece) => void} onChoice
   */
  #offerPieces(id, onChoice) {
    const label = (/** @type {string} */ piece) => this.#app.text(`piece.${piece}`);
    this.#offer(id, Object.values(PIECE_KEYS), { label, onChoice });
  }

  /**
   * A button cannot carry the digit or the letter that a key does, so it asks.
   * @template Choice
   * @param {string} id
   * @param {Choice[]} choices
   * @param {{ label: (choice: Choice) => string, onChoice: (choice: Choice) => void }} handlers
   */
  #offer(id, choices, handlers) {
    choose(this.#app, { title: this.#app.text(`action.${id}`), choices, ...handlers });
  }
}
