import { Replay, STEPS } from './replay.js';

/**
 * @import { Color, Review as Findings } from '../../wasm-bridge/types.js'
 * @import { Study } from './study.js'
 * @import { Outcome, Picture } from './types.js'
 */

/**
 * What stays the same while the player goes between a review and other tries at its moves.
 * @typedef {object} Reviewed
 * @property {Study} study
 * @property {Findings} findings
 * @property {import('../coach/overview.js').Overview} overview
 * @property {Color | null} person
 * @property {(found: Findings['moves'][number]) => void} retry
 * @property {() => void} onShown
 */

/** A reviewed game, as a replay with the coach's words on its moves and the better moves beside. */
export class Review extends Replay {
  #reviewed;

  /**
   * Gives the review that is on the board, or puts it there.
   * @param {import('./stack.js').ModeStack} stack
   * @param {Reviewed} reviewed
   */
  static open(stack, reviewed) {
    const { top } = stack;
    const isOpen = top instanceof Review && top.#reviewed === reviewed;
    return isOpen ? top : stack.cover(new Review(stack, reviewed));
  }

  /**
   * @param {import('./stack.js').ModeStack} stack
   * @param {Reviewed} reviewed
   */
  constructor(stack, reviewed) {
    const { study, findings, overview, person } = reviewed;
    const steps = study.line.steps.map((step, ply) => {
      const found = findingAt(findings, ply);
      if (!found?.notable) return step;
      const own = found.point ? [betterLine(found)] : [];
      const comment = [found.text, step.comment].filter(Boolean).join(' ');
      return { ...step, comment, variations: [...own, ...(step.variations ?? [])] };
    });
    super(stack, stack.top.game, { ...study, line: { ...study.line, steps } });
    this.#reviewed = reviewed;
    this.person = person;
    if (person) this.side = { flipped: person === 'black' };
    const { comment } = this.actions;
    /** @type {import('./types.js').Handler} Where the review starts, the overview is the comment. */
    this.actions.comment = (details) =>
      this.cursor.mainPlace === findings.moves[0].ply && !this.cursor.inVariation
        ? stack.tell({ text: overview.details() })
        : comment(details);
    Object.assign(this.actions, {
      review: () => this.introduce(),
      practise: overview.practise,
      previousMoment: () => stepToMoment(stack, reviewed, this.#ply, -1),
      nextMoment: () => stepToMoment(stack, reviewed, this.#ply, 1),
      tryAgain: () => {
        const found = findingAt(findings, this.#ply);
        return found ? reviewed.retry(found) : stack.refuse(stack.text('review.noMoveHere'));
      },
    });
  }

  /** @param {string} id */
  offers(id) {
    if (id === 'tryAgain') return Boolean(findingAt(this.#reviewed.findings, this.#ply));
    return id === 'review' || super.offers(id);
  }

  /** @returns {Picture} */
  describe() {
    const { stack } = this;
    const { findings, overview } = this.#reviewed;
    /** @param {number} ply */
    const visit = (ply) => Review.open(stack, this.#reviewed).visit(ply);
    const card = { of: this.signal, findings, overview, ply: this.#ply, visit };
    const picture = super.describe();
    const { inVariation } = this.cursor;
    return {
      ...picture,
      banner: inVariation ? picture.banner : null,
      buttons: [`${inVariation ? 'leave' : 'enter'}Variation`, 'tryAgain', ...STEPS, 'nextMoment'],
      card: { kind: 'review', ...card },
    };
  }

  introduce() {
    const { text } = this.stack;
    const { summary, moments, moves } = this.#reviewed.findings;
    const lead = moments.length ? text.counted('review.moments', moments.length) : '';
    this.#goTo(moves[0].ply);
    const { overview } = this.#reviewed;
    this.stack.tell(
      { text: summary.text, sound: 'offer' },
      { text: overview.brief() },
      { text: lead || text('review.none') },
      { text: overview.pointer() },
    );
  }

  /** @param {number} ply Goes to just after that move, and says what it did. */
  visit(ply) {
    const { text } = this.stack;
    const { findings } = this.#reviewed;
    const number = findings.moments.indexOf(ply) + 1;
    this.#goTo(ply + 1);
    this.stack.tell(
      { text: number ? text('review.moment', { number, total: findings.moments.length }) : '' },
      { text: findingAt(findings, ply)?.text ?? '', sound: 'putDown' },
      { text: number === 1 ? text('review.momentKeys') : '' },
    );
  }

  /** Of the main line's move that is on the board. */
  get #ply() {
    return this.cursor.mainPlace - 1;
  }

  /** @param {number} played */
  #goTo(played) {
    while (this.cursor.inVariation) this.cursor.leave();
    this.cursor.goTo(played);
    this.settle();
    this.stack.tell();
    this.#reviewed.onShown();
  }
}

/** @param {Findings['moves'][number]} found Its last move says what the line has achieved. */
const betterLine = ({ bestLine, point }) => ({
  steps: bestLine.map((move, ply) => ({
    move,
    comment: (!bestLine[ply + 1] && point) || undefined,
  })),
});

/**
 * A review leaves out the moves that a game was given to start from.
 * @param {Findings} findings
 * @param {number} ply
 * @returns {Findings['moves'][number] | undefined}
 */
export const findingAt = ({ moves }, ply) => moves[ply - moves[0].ply];

/**
 * @param {import('./stack.js').ModeStack} stack
 * @param {Reviewed} reviewed
 * @param {number} ply To go on from.
 * @param {1 | -1} direction
 * @returns {Outcome}
 */
export function stepToMoment(stack, reviewed, ply, direction) {
  const { moments } = reviewed.findings;
  const next =
    direction > 0 ? moments.find((other) => other > ply) : moments.findLast((other) => other < ply);
  if (next !== undefined) return Review.open(stack, reviewed).visit(next);
  const message = moments.length === 0 ? 'none' : direction > 0 ? 'noLater' : 'noEarlier';
  const advice = { text: direction > 0 ? reviewed.overview.advice() : '' };
  return stack.tell({ text: stack.text(`review.${message}`), sound: 'edge' }, advice);
}
