/**
 * @import { GameEvent, Reply } from '../../wasm-bridge/types.js'
 * @import { Utterance } from '../speech/narrator.js'
 */

/** Away from the real game these could pass for news of it, unless they are marked. */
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

  /** @param {boolean} [wasFlipped] How a resumed game was left. */
  presentStart(wasFlipped) {
    const { view, person, game } = this.#table.match;
    this.#shownTurn = view.turn;
    const flipped = wasFlipped ?? (this.#followsTurn ? view.turn : person) === 'black';
    const orientation = this.#turnBoard(flipped);
    this.draw();
    this.#parts.narrator.say(...game.startEvents, ...(flipped ? [orientation] : []));
  }

  /** @param {Reply} reply */
  presentReal(reply) {
    const { text, narrator } = this.#parts;
    const { isAway } = this.#table;
    const said = utterancesOf(reply);
    if (isAway && said.length > 0) said.unshift({ text: text('scratch.realMarker') });
    // A key press cuts speech short, so a move that the player did not make has its own alert.
    if (this.#movedUnbidden(reply.events)) said.unshift({ text: '', sound: 'opponentMove' });
    if (!isAway) said.push(...this.#followTurn());
    this.draw(!isAway && reply.events.some(isMove));
    narrator.say(...said);
  }

  /** @param {Reply} reply From the scratch board or a replay. */
  presentAway(reply) {
    const { text, narrator } = this.#parts;
    const { events } = reply;
    const isMarked =
      !this.#table.studied && events.some(({ type }) => MARKED_EVENTS.includes(type));
    const board = this.#table.onScratch ? 'scratch.marker' : 'replay.marker';
    const marker = {
      text: isMarked ? text(board) : '',
      sound: this.#table.onScratch && events.some(isMove) ? 'scratchMove' : undefined,
    };
    this.draw(events.some(isMove));
    narrator.say(marker, ...utterancesOf(reply));
  }

  /** For when the scratch board has been opened or closed. */
  presentSwitch() {
    const { onScratch, replay } = this.#table;
    if (onScratch) this.#arrive('scratch.entered', 'scratchOn');
    else this.#arrive(replay?.messages.back ?? 'scratch.left', 'scratchOff');
  }

  /** For when a replay has been closed. */
  presentReturn() {
    this.#arrive('scratch.left', 'scratchOff', this.#table.peek({ what: 'lastMove' }));
  }

  /**
   * Tells which board the player has just come to.
   * @param {string} message
   * @param {string} sound
   * @param {GameEvent} [last]
   */
  #arrive(message, sound, last) {
    const { text, narrator } = this.#parts;
    const turn = this.#table.peek({ what: 'turn' });
    const turned = this.#table.isAway ? [] : this.#followTurn();
    this.draw();
    narrator.say(
      { text: text(message), sound },
      ...(last?.data.move ? [last] : []),
      turn,
      ...turned,
    );
  }

  flip() {
    this.#parts.narrator.say(this.#turnBoard(!this.#parts.screen.board.flipped));
    this.draw();
  }

  /** For when the speech settings have changed. */
  reword() {
    this.#parts.screen.moves.forget();
    this.draw();
  }

  get #followsTurn() {
    return !this.#table.match.person && this.#parts.preferences.get('turnBoard');
  }

  /** @param {GameEvent[]} events */
  #movedUnbidden(events) {
    const { view, isRemote, person } = this.#table.match;
    const mover = /** @type {'white' | 'black' | undefined} */ (events.find(isMove)?.data.color);
    const isOthers = mover && (isRemote ? mover !== person : view.seats[mover].bot);
    return isOthers || events.some(({ type }) => type === 'timeUp');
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

  draw(hasMoved = false) {
    const { screen } = this.#parts;
    const { lastMove } = this.#table.shown.view;
    screen.render(this.#table);
    if (lastMove && hasMoved) screen.board.slide(lastMove);
  }
}

/**
 * @param {Reply} reply
 * @returns {Utterance[]}
 */
function utterancesOf({ events, error }) {
  return error ? [...events, error] : [...events];
}
