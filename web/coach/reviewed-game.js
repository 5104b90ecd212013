import { Replay } from '../game/replay.js';
import { goToBoard } from './arrival.js';
import { showReviewCard } from './review-card.js';

/**
 * @import { Color } from '../../wasm-bridge/types.js'
 * @import { Study } from '../game/replay.js'
 * @import { Coach } from './index.js'
 * @typedef {ReturnType<import('../../wasm-bridge/engine.js').Engine['review']>} Findings
 */

/** @type {WeakMap<Replay, ReviewedGame>} What a replay or an attempt belongs to. */
export const reviews = new WeakMap();

class ReviewReplay extends Replay {
  lifetime = new AbortController();

  close() {
    this.lifetime.abort();
    super.close();
  }
}

/** A reviewed game, as a replay with the coach's words on its moves and the better moves beside. */
export class ReviewedGame {
  #coach;
  #annotated;
  /** The ply of the move that was last tried again. */
  attempted = 0;

  /**
   * @param {Coach} coach
   * @param {Study} study
   * @param {Findings} findings
   * @param {Color | null} person
   */
  constructor(coach, study, findings, person) {
    this.#coach = coach;
    this.study = study;
    this.findings = findings;
    this.person = person;
    const steps = study.line.steps.map((step, ply) => {
      const found = findings.moves[ply];
      if (!found || !isNotable(found, findings)) return step;
      const better = { steps: found.bestLine.map((move) => ({ move })) };
      const own = found.best === found.move ? [] : [better];
      const comment = [found.text, step.comment].filter(Boolean).join(' ');
      return { ...step, comment, variations: [...own, ...(step.variations ?? [])] };
    });
    this.#annotated = { ...study, line: { ...study.line, steps } };
  }

  /** @param {number} played Puts the game on the board after that many moves. */
  show(played) {
    const { engine, table } = this.#coach;
    let { replay } = table;
    if (!(replay instanceof ReviewReplay) || reviews.get(replay) !== this || table.onScratch) {
      const opened = new ReviewReplay(engine, this.#annotated, () => table.speech);
      opened.person = this.person;
      table.show(opened);
      reviews.set(opened, this);
      showReviewCard(this.#coach, this, opened, opened.lifetime.signal);
      replay = opened;
    }
    while (replay.inVariation) replay.leave();
    replay.goTo(played);
    table.redraw(false);
    goToBoard(this.#coach);
  }

  /** @param {number} ply Goes to just after that move, and says what it did. */
  visit(ply) {
    const { narrator, text } = this.#coach;
    const { moves, moments } = this.findings;
    const number = moments.indexOf(ply) + 1;
    this.show(ply + 1);
    narrator.say(
      { text: number ? text('review.moment', { number, total: moments.length }) : '' },
      { text: moves[ply].text, sound: 'putDown' },
      { text: number === 1 ? text('review.momentKeys') : '' },
    );
  }

  /**
   * @param {number} ply Of the move on the board.
   * @param {1 | -1} direction
   */
  step(ply, direction) {
    const { narrator, text } = this.#coach;
    const { moments } = this.findings;
    const next =
      direction > 0
        ? moments.find((other) => other > ply)
        : moments.findLast((other) => other < ply);
    if (next !== undefined) return this.visit(next);
    const message = moments.length === 0 ? 'none' : direction > 0 ? 'noLater' : 'noEarlier';
    return narrator.say({ text: text(`review.${message}`), sound: 'edge' });
  }

  introduce() {
    const { narrator, text } = this.#coach;
    const { summary, moments } = this.findings;
    this.show(0);
    const lead = moments.length ? text.counted('review.moments', moments.length) : '';
    narrator.say({ text: summary.text, sound: 'offer' }, { text: lead || text('review.none') });
  }
}

/**
 * @param {Findings['moves'][number]} move
 * @param {Findings} findings
 */
const isNotable = ({ verdict, motifs, missed, ply }, { moments }) =>
  verdict !== 'good' || [...motifs, ...missed].includes('mate') || moments.includes(ply);
