import { confirm } from '../dialogs/confirm.js';
import { factOf } from '../online/facts.js';
import { analyse } from './analyse.js';

/** @import { Command } from '../../wasm-bridge/types.js' */

const MOVING = ['square', 'move', 'promote'];
/** With less of the turn left, a question would cost the player the move. */
const HURRY_MILLISECONDS = 6000;

/**
 * Looks at each move before it is played, while the setting is on, and asks before a blunder.
 * @param {import('./index.js').Coach} coach
 */
export function guardAgainstBlunders(coach) {
  const { table, preferences, dialogs, narrator, screen, text } = coach;
  /** @type {Command | null} */
  let approved = null;
  let checking = new AbortController();

  /** @param {string} move */
  async function check(move) {
    const { match } = table;
    const { fen, startFen, moves, turn } = match.view;
    const isStale = () =>
      table.isAway || table.match !== match || match.view.fen !== fen || match.view.end;
    const play = () => {
      if (isStale()) narrator.refuse(text('warning.stale'));
      else table.act((approved = { type: 'move', by: turn, text: move }));
    };
    const request = { fen: startFen, moves: [...moves, move], from: moves.length, listener: turn };
    const review = await analyse(coach, 'review', request, checking).catch(() => null);
    const { warning, best } = review?.moves[0] ?? {};
    // When the best move runs into the danger too, there is nothing to think again about.
    if (!warning || best === move || isStale()) return play();
    // The question would take the place of what the player has opened meanwhile.
    if (dialogs.element.contains(document.activeElement) || screen.element.hidden)
      return narrator.refuse(text('warning.held', { warning }));
    const title = text('warning.question', { warning });
    const labels = { yes: text('warning.yes'), no: text('warning.no') };
    return confirm(dialogs, text, { title, ...labels, onYes: play });
  }

  table.guard = (command) => {
    const { match } = table;
    const { hints, deadline } = match.view;
    const isWanted = preferences.get('warnBlunders') && hints && MOVING.includes(command.type);
    const isHurried = (deadline ?? Infinity) - match.now() < HURRY_MILLISECONDS;
    if (!isWanted || isHurried || command === approved || (match.isRemote && !match.person))
      return false;
    const copy = match.engine.loadGame(match.save());
    const own = { by: match.actor, ...command };
    const move = factOf(own, copy.send(own))?.move;
    copy.close();
    if (!move) return false;
    checking.abort();
    checking = new AbortController();
    check(move);
    return true;
  };
}
