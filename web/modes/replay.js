import { Cursor } from './cursor.js';
import { Mode } from './mode.js';
import { undirected, using } from './study.js';

/**
 * @import { Engine, Game } from '../../wasm-bridge/engine.js'
 * @import { Line } from '../../wasm-bridge/types.js'
 * @import { Details } from '../input/actions.js'
 * @import { Utterance } from '../speech/narrator.js'
 * @import { Study } from './study.js'
 * @import { Outcome, Picture } from './types.js'
 */

export const STEPS = ['stepBack', 'stepForward'];
const NAME_LIMIT = 100;
const ENDS_SENTENCE = /[\p{Terminal_Punctuation}…][\p{Quotation_Mark}\p{Pe}]*$/u;

/** @param {string | undefined} tag */
const nameIn = (tag = '') =>
  tag === '?' ? '' : [...undirected(tag)].slice(0, NAME_LIMIT).join('');

/** Takes the player through a recorded game, and tells it. */
export class Replay extends Mode {
  #study;
  messages = { refused: 'replay.refused', back: 'scratch.leftForReplay', reminder: '' };

  /**
   * @param {import('./stack.js').ModeStack} stack
   * @param {Game | Engine} source The game that was played, where there is one.
   * @param {Study} study
   * @param {{ flipped: boolean }} [side]
   */
  constructor(stack, source, study, side = stack.game?.side) {
    super(stack, side);
    this.#study = study;
    this.cursor = new Cursor(study.line);
    const { tags, startFen: fen, variant } = study;
    const names = tags && { white: nameIn(tags.White), black: nameIn(tags.Black) };
    this.derive(source, { ...names, fen, variant, listener: 'both', aids: true });
    Object.assign(this.actions, {
      stepBack: () => this.step(-1),
      stepForward: () => this.step(1),
      firstMove: () => this.step(-Infinity),
      finalMove: () => this.step(Infinity),
      goToMove: (/** @type {Details} */ { ply = 0 }) => this.#goToMove(ply),
      enterVariation: () => this.#enterVariation(),
      leaveVariation: () => this.#leaveVariation(),
      // Escape is pressed too freely to close a game that took a search of a file to find.
      cancel: () =>
        this.cursor.inVariation
          ? this.#leaveVariation()
          : stack.refuse(stack.text(this.messages.refused)),
      comment: () => stack.tell({ text: this.#notes() || stack.text('replay.noComment') }),
      playOn: () => this.playOn(this.view.turn),
      leaveReplay: () => stack.leave(),
      importFen: stack.page.openImport,
    });
  }

  get study() {
    return this.#study;
  }

  get actor() {
    return this.view.turn;
  }

  get asker() {
    return this.person ?? this.view.turn;
  }

  /**
   * Any position can be reached in a replay, and an opponent online cannot see it done.
   * @param {import('./live-game.js').LiveGame} game
   */
  isApartFrom({ view, inProgress, isAtLiveTable }) {
    const { startFen, line } = this.#study;
    const isCopy =
      startFen === view.startFen &&
      line.steps.length === view.moves.length &&
      line.steps.every(({ move }, ply) => move === view.moves[ply]);
    return !this.isOfGame && !isAtLiveTable && !(isCopy && inProgress);
  }

  /** @param {string} id */
  offers(id) {
    // They stay while the game has any variation, so that no button moves under the pointer.
    if (id.endsWith('Variation'))
      return this.#study.line.steps.some(({ variations }) => variations?.length);
    const { line, givenPlies = 0 } = this.study;
    if (id === 'review' && line.steps.length <= givenPlies) return false;
    return id !== 'cancel' && super.offers(id);
  }

  /** @returns {Picture} */
  describe(kind = this.cursor.inVariation ? 'variation' : 'main') {
    const text = this.stack.text(`replay.banner.${kind}`);
    const { startFen, line } = this.study;
    const moves = line.steps.map(({ move, fen }) => fen ?? move);
    const variation = this.cursor.inVariation ? 'leaveVariation' : 'enterVariation';
    return {
      ...super.describe(),
      banner: { kind: 'replay-banner', text },
      buttons: ['firstMove', 'playOn', 'review', variation, ...STEPS, 'leaveReplay'],
      line: { startFen, moves, played: this.cursor.mainPlace, isBrowsable: true },
    };
  }

  /** @param {number} firstPly */
  record(firstPly) {
    const { startFen, line } = this.study;
    // No game can hold a null move, so each one starts another.
    const parts = [{ fen: startFen, startMoves: /** @type {string[]} */ ([]) }];
    for (const { fen, move } of line.steps) {
      if (fen) parts.push({ fen, startMoves: [] });
      else parts[parts.length - 1].startMoves.push(move);
    }
    const moves = parts.flatMap((part, index) =>
      using(this.game.derive({ ...this.stack.speech, ...part }), (game) => [
        ...(index > 0 ? [this.#passBefore(game)] : []),
        ...game.record(0),
      ]),
    );
    return moves.slice(firstPly);
  }

  /** Says what game this is. */
  introduce() {
    const { text } = this.stack;
    const { seats, turn } = this.view;
    const { line, fault = '' } = this.#study;
    const moves = Math.ceil((line.steps.length + Number(turn === 'black')) / 2);
    const sentences = [
      text('replay.opened', { white: seats.white.name, black: seats.black.name }),
      line.steps.length === 0 ? text('replay.length.none') : text.counted('replay.length', moves),
      fault,
      this.side.flipped && this.side !== this.stack.game?.side ? text('board.blackBelow') : '',
      turn === 'black' ? this.peek({ what: 'turn' }).text : '',
      this.#notes(),
      text('replay.keys'),
    ];
    this.stack.tell(...sentences.map((sentence) => ({ text: sentence })));
  }

  /**
   * @protected
   * @param {number} plies Negative to go back; infinite for an end of the line.
   * @param {string} [lead] A message that comes first.
   * @returns {Outcome}
   */
  step(plies, lead = '') {
    const { cursor } = this;
    const { place } = cursor;
    const from = place.played;
    // Shift+Page Up stops at a variation's first move, where Page Up would leave it.
    cursor.goTo(plies === -Infinity ? Number(cursor.inVariation) : from + plies);
    if (cursor.place === place && place.played === from)
      return this.stack.tell({ text: this.#edge() || this.#move().text, sound: 'edge' });
    return this.#tell(cursor.place === place ? lead : this.#lineName, plies > 0);
  }

  /**
   * Brings the session to the cursor.
   * @protected
   */
  settle() {
    const { steps } = this.cursor;
    // No game can hold a null move, so this one starts after the last of them.
    const pass = steps.findLastIndex(({ fen }) => fen);
    this.derive(this.game, {
      fen: steps[pass]?.fen ?? this.#study.startFen,
      startMoves: steps.slice(pass + 1).map(({ move }) => move),
    });
  }

  get #lineName() {
    return this.cursor.inVariation ? 'replay.outerVariation' : 'replay.mainLine';
  }

  /** @param {number} ply Of the main line. */
  #goToMove(ply) {
    const { cursor } = this;
    while (cursor.inVariation) cursor.leave();
    // From the move before, so that its comment is told.
    cursor.goTo(ply);
    return this.step(1);
  }

  /**
   * @param {Game} game As it stands after a null move.
   * @returns {import('../../wasm-bridge/types.js').RecordedMove}
   */
  #passBefore(game) {
    const [, side, , , , count] = game.view().startFen.split(' ');
    const isWhite = side === 'w';
    const text = this.stack.text(`replay.passBefore.${isWhite ? 'white' : 'black'}`);
    const number = Number(count) - Number(isWhite);
    return { number, color: isWhite ? 'black' : 'white', move: '', san: '--', text };
  }

  /** @returns {Outcome} */
  #enterVariation() {
    const { cursor, stack } = this;
    const choices = cursor.variations;
    if (choices.length === 0) return stack.refuse(stack.text('replay.noVariation'));
    /** @param {Line} line */
    const onChoice = (line) => {
      cursor.enter(line);
      this.#tell('replay.variation', true);
    };
    if (choices.length === 1) return onChoice(choices[0]);
    /** @param {Line} line */
    const label = (line) => {
      cursor.enter(line);
      this.settle();
      const move = this.#move().text;
      cursor.leave();
      this.settle();
      return move;
    };
    return stack.page.choose({ title: stack.text('replay.which'), choices, label, onChoice });
  }

  /** @returns {Outcome} */
  #leaveVariation() {
    const { cursor, stack } = this;
    if (!cursor.inVariation) return stack.refuse(stack.text('replay.notInVariation'));
    cursor.leave();
    return this.#tell(this.#lineName, false);
  }

  /**
   * @param {string} lead
   * @param {boolean} isForward Going back, the comments have been heard.
   */
  #tell(lead, isForward) {
    const { text } = this.stack;
    const { length } = this.cursor.variations;
    this.settle();
    const said = [
      { text: lead && text(lead) },
      { ...this.#move(), ...(!isForward && { sound: 'putDown' }) },
      { text: isForward ? this.#notes() : '' },
      { text: length ? text.counted('replay.variations', length) : '' },
      { text: this.#edge() },
    ];
    this.stack.show(said, isForward);
  }

  /** @returns {Utterance} */
  #move() {
    const { text } = this.stack;
    const { step } = this.cursor;
    if (!step) return { text: text('replay.start') };
    if (step.fen) return { text: text(`replay.passBefore.${this.view.turn}`) };
    const answer = this.peek({ what: 'recentMoves', plies: 1 });
    const [{ piece, captured, castle }] = answer.data.moves;
    const plain = castle ? 'castle' : `move${piece[0].toUpperCase()}${piece.slice(1)}`;
    return { text: answer.text, sound: captured ? 'capture' : plain };
  }

  #edge() {
    const { atEnd, inVariation } = this.cursor;
    if (!atEnd) return '';
    return this.stack.text(
      inVariation ? 'replay.variationEnd' : `replay.end.${this.#study.result}`,
    );
  }

  /** All that the annotator wrote about this place. */
  #notes() {
    const { place, step, inVariation } = this.cursor;
    const opening = place.played === Number(inVariation) && place.line.comment;
    // A variation with no moves is only a comment in brackets.
    const asides = step?.variations?.map(({ steps, comment }) => (steps[0] ? '' : comment)) ?? [];
    // Without a stop, a comment would run into what is said next.
    return [opening, step?.remark, step?.comment, ...asides]
      .flatMap((note) => (note ? undirected(note) : []))
      .map((note) => (ENDS_SENTENCE.test(note) ? note : `${note}.`))
      .join(' ');
  }
}
