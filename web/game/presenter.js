/**
 * @import { GameEvent, Reply } from '../../wasm-bridge/types.js'
 * @import { Utterance } from '../speech/narrator.js'
 */

/** On the scratch board these could pass for news of the real game, unless they are marked. */
const MARKED_EVENTS = ['move', 'undone', 'status', 'turn', 'lastMove', 'recentMoves'];

/** @param {GameEvent} event */
const isMove = ({ type }) => type === 'move';

/** Turns what happens at the table into speech, sounds and drawing. */
export class Presenter {
  #parts;
  #table;
  #shownTurn = '';

  /**
   * @param {import('./table.js').Parts} parts
   * @param {import('./table.js').Table} table
   */
  constructor(parts, table) {
    this.#parts = parts;
    this.#table = table;
  }

  presentStart() {
    const { view, person, game } = this.#table.match;
    this.#shownTurn = view.turn;
    const flipped = (this.#followsTurn ? view.turn : person) === 'black';
    const orientation = this.#turnBoard(flipped);
    this.#draw();
    this.#parts.narrator.say(...game.startEvents, ...(flipped ? [orientation] : []));
  }

  /** @param {Reply} reply */
  presentReal(reply) {
    const { text, narrator } = this.#parts;
    const { onScratch } = this.#table;
    const said = utterancesOf(reply);
    if (onScratch && said.length > 0) said.unshift({ text: text('scratch.realMarker') });
    // A key press cuts speech short, so a move that the player did not make has its own alert.
    if (this.#movedUnbidden(reply.events)) said.unshift({ text: '', sound: 'opponentMove' });
    if (!onScratch) said.push(...this.#followTurn());
    this.#draw(onScratch ? [] : reply.events);
    narrator.say(...said);
  }

  /** @param {Reply} reply */
  presentScratch(reply) {
    const { text, narrator } = this.#parts;
    const { events } = reply;
    const marker = {
      text: events.some(({ type }) => MARKED_EVENTS.includes(type)) ? text('scratch.marker') : '',
      sound: events.some(isMove) ? 'scratchMove' : undefined,
    };
    this.#draw(events);
    narrator.say(marker, ...utterancesOf(reply));
  }

  /** Tells which board the player has just come to. */
  presentSwitch() {
    const { text, narrator } = this.#parts;
    const turn = this.#table.peek({ what: 'turn' });
    const said = this.#table.onScratch
      ? [{ text: text('scratch.entered'), sound: 'scratchOn' }, turn]
      : [{ text: text('scratch.left'), sound: 'scratchOff' }, turn, ...this.#followTurn()];
    this.#draw();
    narrator.say(...said);
  }

  flip() {
    this.#parts.narrator.say(this.#turnBoard(!this.#parts.screen.board.flipped));
    this.#draw();
  }

  /** For when the speech settings have changed. */
  reword() {
    this.#parts.screen.moves.forget();
    this.#draw();
  }

  get #followsTurn() {
    return !this.#table.match.person && this.#parts.preferences.get('turnBoard');
  }

  /** @param {GameEvent[]} events */
  #movedUnbidden(events) {
    const { seats } = this.#table.match.view;
    const mover = /** @type {'white' | 'black' | undefined} */ (events.find(isMove)?.data.color);
    return mover && (seats[mover].bot || events.some(({ type }) => type === 'timeUp'));
  }

  /** @returns {Utterance[]} */
  #followTurn() {
    const { turn, end } = this.#table.match.view;
    const turnPassed = turn !== this.#shownTurn && !end;
    this.#shownTurn = turn;
    const blackToMove = turn === 'black';
    const isFacingAway = blackToMove !== this.#parts.screen.board.flipped;
    return this.#followsTurn && turnPassed && isFacingAway ? [this.#turnBoard(blackToMove)] : [];
  }

  /**
   * @param {boolean} flipped
   * @returns {Utterance}
   */
  #turnBoard(flipped) {
    this.#parts.screen.setFlipped(flipped);
    return { text: this.#parts.text(flipped ? 'board.blackBelow' : 'board.whiteBelow') };
  }

  /** @param {GameEvent[]} [events] */
  #draw(events = []) {
    const { screen } = this.#parts;
    const { lastMove } = this.#table.shown.view;
    screen.render(this.#table);
    if (lastMove && events.some(isMove)) screen.board.slide(lastMove);
  }
}

/**
 * @param {Reply} reply
 * @returns {Utterance[]}
 */
function utterancesOf({ events, error }) {
  return error ? [...events, error] : [...events];
}
