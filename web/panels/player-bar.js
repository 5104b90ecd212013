import { drawPiece } from '../board/pieces.js';
import { describeStrength } from '../strengths.js';
import { html, setText } from '../support/dom.js';

/** @typedef {import('../modes/types.js').Scene['seats']} Seats */

const URGENT_SECONDS = 5;

/** A player's name, colour and level, whether they are to move, and their silent countdown. */
export class PlayerBar {
  #text;
  #color;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #name = html('bdi', { class: 'name' });
  #role = html('span', { class: 'hint' });
  #turn = html('span', { class: 'turn' });
  #countdown = html('span', { class: 'countdown', 'aria-hidden': 'true' });

  /**
   * @param {import('../support/text.js').Text} text
   * @param {import('../../wasm-bridge/types.js').Color} color
   * @param {AbortSignal} signal
   */
  constructor(text, color, signal) {
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    this.#text = text;
    this.#color = color;
    this.element = html(
      'div',
      { class: `player ${color}` },
      drawPiece(color, 'king'),
      html('div', { class: 'who' }, this.#name, this.#role),
      this.#turn,
      this.#countdown,
    );
  }

  /** @param {Seats} shown */
  render(shown) {
    const { seats, turn, end, winner } = shown.view;
    const { name, bot } = seats[this.#color];
    const toMove = !end && turn === this.#color;
    setText(this.#name, name);
    setText(this.#role, this.#describeRole(shown));
    if (toMove) setText(this.#turn, this.#text(bot ? 'player.thinking' : 'player.toMove'));
    else setText(this.#turn, winner === this.#color ? this.#text('player.winner') : '');
    this.#count(shown.view);
  }

  /** @param {Seats} shown */
  #describeRole({ view, person }) {
    const { name, level, rating } = view.seats[this.#color];
    if (person === this.#color) return this.#text(`player.you.${this.#color}`);
    const chosen = rating ?? level;
    if (chosen) {
      const strength = describeStrength(this.#text, chosen);
      return this.#text(`player.bot.${this.#color}`, { strength });
    }
    const colorName = this.#text(`color.${this.#color}`);
    return name === colorName ? '' : colorName;
  }

  /**
   * The countdown is hidden from screen readers, which would read it as punctuation and lose their
   * place each second. They get the time in words from the engine.
   * @param {Seats['view']} view
   */
  #count(view) {
    const { turn, deadline, pausedWith, clock, end } = view;
    clearTimeout(this.#timer);
    const isRunning = turn === this.#color && !end;
    const due = deadline === null ? pausedWith : Math.max(0, deadline - performance.now());
    // While a delay is being used up, the deadline is further off than the clock shows.
    const left = Math.min((isRunning ? due : null) ?? Infinity, clock?.[this.#color] ?? Infinity);
    this.#countdown.classList.toggle('idle', !isRunning);
    if (left === Infinity) return setText(this.#countdown, '');
    // The millionth keeps rounding in a fractional clock from turning 30 seconds into 31.
    const seconds = Math.abs(Math.ceil(left / 1000 - 1e-6));
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    setText(this.#countdown, digits);
    this.#countdown.classList.toggle('urgent', seconds <= URGENT_SECONDS * (clock ? 2 : 1));
    if (isRunning && deadline !== null && seconds > 0)
      this.#timer = setTimeout(
        () => this.#count(view),
        Math.ceil(Number(due) - (seconds - 1) * 1000),
      );
  }
}
