import { drawPiece } from '../board/pieces.js';
import { html, setText } from '../support/dom.js';

/** @typedef {Pick<Match, 'view' | 'person'> & { clock?: Match['clock'] }} Shown */
/** @import { Match } from '../game/match.js' */

const URGENT_SECONDS = 5;

/** A player's name, colour and level, whether they are to move, and their silent countdown. */
export class PlayerBar {
  #text;
  #color;
  #name = html('bdi', { class: 'name' });
  #role = html('span', { class: 'hint' });
  #turn = html('span', { class: 'turn' });
  #countdown = html('span', { class: 'countdown', 'aria-hidden': 'true' });

  /**
   * @param {import('../support/text.js').Text} text
   * @param {import('../../wasm-bridge/types.js').Color} color
   */
  constructor(text, color) {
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

  /** @param {Shown} match */
  render(match) {
    const { seats, turn, end, winner } = match.view;
    const { name, bot } = seats[this.#color];
    const toMove = !end && turn === this.#color;
    setText(this.#name, name);
    setText(this.#role, this.#describeRole(match));
    if (toMove) setText(this.#turn, this.#text(bot ? 'player.thinking' : 'player.toMove'));
    else setText(this.#turn, winner === this.#color ? this.#text('player.winner') : '');
    this.#count(match);
  }

  /** @param {Shown} match */
  #describeRole({ view, person }) {
    const { name, level } = view.seats[this.#color];
    if (person === this.#color) return this.#text(`player.you.${this.#color}`);
    if (level) {
      return this.#text(`player.bot.${this.#color}`, { level, name: this.#text(`level.${level}`) });
    }
    const colorName = this.#text(`color.${this.#color}`);
    return name === colorName ? '' : colorName;
  }

  /**
   * The countdown is hidden from screen readers, which would read it as punctuation and lose their
   * place each second. They get the time in words from the engine.
   * @param {Shown} match
   */
  #count(match) {
    const { view, clock } = match;
    if (!clock) {
      setText(this.#countdown, '');
      return;
    }
    const deadline = view.turn === this.#color ? view.deadline : null;
    const seconds = deadline === null ? 0 : Math.max(0, Math.ceil((deadline - clock.now()) / 1000));
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    setText(this.#countdown, deadline === null ? '' : digits);
    this.#countdown.classList.toggle('urgent', seconds <= URGENT_SECONDS);
    const nextChange = deadline !== null && seconds > 0 ? deadline - (seconds - 1) * 1000 : null;
    clock.setAlarm(`countdown ${this.#color}`, nextChange, () => this.#count(match));
  }
}
