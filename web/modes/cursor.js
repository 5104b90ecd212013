/** @import { Line } from '../../wasm-bridge/types.js' */

/** A place among the lines of a recorded game. */
export class Cursor {
  /** The main line, then each variation that was entered, with the number of its moves played. */
  #path;

  /** @param {Line} line */
  constructor(line, played = 0) {
    this.#path = [{ line, played }];
  }

  get place() {
    return this.#path[this.#path.length - 1];
  }

  /** How many moves of the main line have been played, or were when it was left. */
  get mainPlace() {
    return this.#path[0].played;
  }

  get inVariation() {
    return this.#path.length > 1;
  }

  get atEnd() {
    return this.place.played >= this.place.line.steps.length;
  }

  /** @returns {Line['steps'][number] | undefined} The move that led here. */
  get step() {
    return this.place.line.steps[this.place.played - 1];
  }

  /** All that lead here from the start. */
  get steps() {
    return this.#path.flatMap((place) =>
      place.line.steps.slice(0, place === this.place ? place.played : place.played - 1),
    );
  }

  /** The lines that could have been played instead of the last move. */
  get variations() {
    return this.step?.variations?.filter(({ steps }) => steps.length > 0) ?? [];
  }

  /**
   * Goes to a place in the present line. Before a variation's first move is the line it came from.
   * @param {number} played
   */
  goTo(played) {
    while (played < 1 && this.inVariation) {
      this.leave();
      played = this.place.played - 1;
    }
    this.place.played = Math.max(0, Math.min(played, this.place.line.steps.length));
  }

  /** @param {Line} line One of `variations`. */
  enter(line) {
    this.#path.push({ line, played: 1 });
  }

  leave() {
    this.#path.pop();
  }
}
