import { summarize } from '../speech/summary.js';

/**
 * @typedef {object} Parts
 * @property {import('../support/text.js').Text} text
 * @property {import('../speech/narrator.js').Narrator} narrator
 * @property {import('./table.js').Table} table
 * @property {import('../screens/play-screen.js').PlayScreen} screen
 * @property {AbortSignal} signal
 * @property {() => boolean} hasAttention
 */

/** @param {Parts} parts */
function sayRecap({ text, narrator, table }) {
  const { match, onScratch, isAway } = table;
  const { request, seats } = match.view;
  const last = table.peek({ what: 'lastMove' }, match);
  // A hidden tab's timers run late, so the move itself may still be on its way to the ear.
  const isNews = last.data.move && !narrator.isAboutToSay(match.lastMoveText);
  const sentences = [
    isAway && text(onScratch ? 'scratch.reminder' : 'replay.lookingBack'),
    isAway && text('scratch.realMarker'),
    isNews && last.text,
    // The engine's word on the turn would tell of the check a second time.
    isNews && last.data.check
      ? summarize(text, match.view, match.person)
      : table.peek({ what: 'turn' }, match).text,
    request &&
      request.by !== match.person &&
      text(`request.${request.type}`, { name: seats[request.by].name }),
  ];
  narrator.say({ text: sentences.filter(Boolean).join(' ') });
}

/**
 * Says where the game stands when the player comes back: a screen reader is silent about a page
 * that is not in front. After another window it does so only if the game has changed meanwhile.
 * @param {Parts} parts
 */
export function recapOnReturn(parts) {
  const { table, screen, signal, hasAttention } = parts;
  const state = () => (table.hasGame ? table.match.view.revision : null);
  /** @type {{ revision: number | null, wasHidden: boolean } | null} */
  let absence = null;

  function leave() {
    absence ??= { revision: state(), wasHidden: false };
    absence.wasHidden ||= document.hidden;
  }

  function comeBack() {
    // A tab comes back with two events, and the first one ends the absence.
    if (!absence || document.hidden) return;
    const isWanted = absence.wasHidden || absence.revision !== state();
    absence = null;
    if (isWanted && hasAttention() && !screen.element.hidden && !table.studied) sayRecap(parts);
  }

  window.addEventListener('blur', leave, { signal });
  window.addEventListener('focus', comeBack, { signal });
  document.addEventListener('visibilitychange', () => (document.hidden ? leave : comeBack)(), {
    signal,
  });
}
