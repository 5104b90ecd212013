import { choose } from '../dialogs/choose.js';
import { studyOf, undirected } from './replay.js';

/**
 * @import { Line } from '../../wasm-bridge/types.js'
 * @import { Utterance } from '../speech/narrator.js'
 * @import { Replay } from './replay.js'
 */

const ENDS_SENTENCE = /[\p{Terminal_Punctuation}…][\p{Quotation_Mark}\p{Pe}]*$/u;

/** Takes the player through a recorded game, or back through the one being played, and tells it. */
export class Stepper {
  #parts;

  /** @param {Pick<import('./controller.js').Parts, 'text' | 'narrator' | 'dialogs' | 'table'>} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {number} plies Negative to go back; infinite for an end of the line. */
  step(plies) {
    const { table, text, narrator } = this.#parts;
    if (table.onScratch) return table.refuseAway();
    const wasPlaying = !table.replay;
    if (wasPlaying && (plies > 0 || table.match.view.moves.length === 0)) {
      return narrator.say({
        text: text(plies > 0 ? 'replay.latest' : 'replay.none'),
        sound: 'edge',
      });
    }
    const replay = table.replay ?? table.lookBack();
    const { place } = replay;
    // The game may have gone on meanwhile.
    if (replay.isLive) place.line = studyOf(table.match.view).line;
    const from = wasPlaying ? place.line.steps.length : place.played;
    // Shift+Page Up stops at a variation's first move, where Page Up would leave it.
    replay.goTo(plies === -Infinity ? Number(replay.inVariation) : from + plies);
    if (replay.isLive && replay.atEnd) return table.leaveReplay();
    if (replay.place === place && place.played === from) {
      return narrator.say({ text: this.#edge(replay) || this.#move(replay).text, sound: 'edge' });
    }
    const lead = [
      wasPlaying && 'replay.lookingBack',
      replay.place !== place && this.#lineOf(replay),
    ];
    return this.#tell(replay, lead, plies > 0);
  }

  enterVariation() {
    const { table, text, narrator, dialogs } = this.#parts;
    const { replay } = table;
    if (table.onScratch) return table.refuseAway();
    if (!replay?.variations.length) return narrator.refuse(text('replay.noVariation'));
    /** @param {Line} line */
    const enter = (line) => {
      replay.enter(line);
      this.#tell(replay, ['replay.variation'], true);
    };
    /** @param {Line} line */
    const label = (line) => {
      replay.enter(line);
      const move = this.#move(replay).text;
      replay.leave();
      return move;
    };
    const choices = replay.variations;
    if (choices.length === 1) return enter(choices[0]);
    return choose(dialogs, text, { title: text('replay.which'), choices, label, onChoice: enter });
  }

  leaveVariation() {
    const { table, text, narrator } = this.#parts;
    const { replay } = table;
    if (table.onScratch) return table.refuseAway();
    if (!replay?.inVariation) return narrator.refuse(text('replay.notInVariation'));
    replay.leave();
    return this.#tell(replay, [this.#lineOf(replay)], false);
  }

  comment() {
    const { table, text, narrator } = this.#parts;
    const notes = table.replay ? notesOf(table.replay) : '';
    narrator.say({ text: notes || text('replay.noComment') });
  }

  /** @param {Replay} replay */
  introduce(replay) {
    const { table, text, narrator } = this.#parts;
    const { seats, turn } = replay.view;
    const { line, fault = '' } = replay.study;
    const moves = Math.ceil((line.steps.length + Number(turn === 'black')) / 2);
    const names = { white: seats.white.name, black: seats.black.name };
    const sentences = [
      text('replay.opened', names),
      line.steps.length === 0 ? text('replay.length.none') : text.counted('replay.length', moves),
      fault,
      turn === 'black' ? table.peek({ what: 'turn' }).text : '',
      notesOf(replay),
      text('replay.keys'),
    ];
    narrator.say(...sentences.map((sentence) => ({ text: sentence })));
  }

  /**
   * @param {Replay} replay
   * @param {(string | false)[]} lead The messages that come first.
   * @param {boolean} isForward Going back, the comments have been heard.
   */
  #tell(replay, lead, isForward) {
    const { table, text, narrator } = this.#parts;
    const { length } = replay.variations;
    table.redraw(isForward);
    narrator.say(
      ...lead.map((id) => ({ text: id ? text(id) : '' })),
      { ...this.#move(replay), ...(!isForward && { sound: 'putDown' }) },
      { text: isForward ? notesOf(replay) : '' },
      {
        text: length ? text.counted('replay.variations', length) : '',
      },
      { text: replay.atEnd ? this.#edge(replay) : '' },
    );
  }

  /**
   * @param {Replay} replay
   * @returns {Utterance}
   */
  #move(replay) {
    const { table, text } = this.#parts;
    if (!replay.step) return { text: text('replay.start') };
    if (replay.step.fen) return { text: text(`replay.passBefore.${replay.view.turn}`) };
    const answer = table.peek({ what: 'recentMoves', plies: 1 }, replay);
    const [{ piece, captured, castle }] = answer.data.moves;
    const plain = castle ? 'castle' : `move${piece[0].toUpperCase()}${piece.slice(1)}`;
    return { text: answer.text, sound: captured ? 'capture' : plain };
  }

  /** @param {Replay} replay */
  #edge(replay) {
    const { text } = this.#parts;
    if (!replay.atEnd) return '';
    if (replay.inVariation) return text('replay.variationEnd');
    return text(`replay.end.${replay.study.result ?? '*'}`);
  }

  /** @param {Replay} replay */
  #lineOf(replay) {
    return replay.inVariation ? 'replay.outerVariation' : 'replay.mainLine';
  }
}

/**
 * All that the annotator wrote about this place.
 * @param {Replay} replay
 */
function notesOf({ place, step, inVariation }) {
  const opening = place.played === Number(inVariation) && place.line.comment;
  // A variation with no moves is only a comment in brackets.
  const asides = step?.variations?.map(({ steps, comment }) => steps.length === 0 && comment) ?? [];
  const notes = [opening, step?.remark, step?.comment, ...asides].filter(Boolean);
  // Without a stop, a comment would run into what is said next.
  return notes
    .map((note) => undirected(`${note}`))
    .map((note) => (ENDS_SENTENCE.test(note) ? note : `${note}.`))
    .join(' ');
}
