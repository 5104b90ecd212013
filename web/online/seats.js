import { opposite } from '../modes/mode.js';
import { html, uniqueId } from '../support/dom.js';
import { recallGuest, rememberGuest, unlistGuest } from './guests.js';
import { privateLinkTo } from './links.js';

/**
 * Keeping one's own seat, carrying it to another device, and freeing the other.
 * @param {import('./customs.js').Stay} stay
 * @returns {import('./customs.js').Custom}
 */
export function seats(stay) {
  const { app, venue, guest } = stay;
  const { stack, text, narrator } = app;
  /** @type {ReturnType<typeof rememberGuest>} */
  let keptBy = 'browser';
  let stored = '';

  /** Tries again at each change in the game, since the player may have made room. */
  function keep() {
    const { table, seat, host, game } = stay.state;
    if (seat === 'spectator') {
      keptBy = 'browser';
      return unlistGuest(table, guest.token, false);
    }
    const ended = stay.game.view.end ? game : undefined;
    const entry = { ...guest, server: venue.server, isHost: host === seat || undefined, ended };
    if (JSON.stringify(entry) === stored) return;
    const before = keptBy;
    // With the other seat free, whoever else this browser has been here has lost theirs.
    const other = stay.state.waiting && recallGuest('browser', table);
    if (other && other.token !== guest.token) unlistGuest(table, other.token, false);
    keptBy = rememberGuest(table, entry);
    stored = keptBy === 'browser' ? JSON.stringify(entry) : '';
    if (keptBy !== 'browser' && keptBy !== before) stay.say(`unkept.${keptBy}`, {}, 'illegal');
  }

  async function copyPrivateLink() {
    const { address, isLocal } = privateLinkTo(venue, stay.state.table, guest.token);
    const warning = [text('online.seatLink.warning'), isLocal ? text('online.local') : ''];
    try {
      await navigator.clipboard.writeText(address);
      narrator.say(...[text('online.seatLink.copied'), ...warning].map((each) => ({ text: each })));
    } catch {
      showToCopy(app, address, warning.join(' '));
    }
  }

  function mayFree() {
    const { host, seat, waiting } = stay.state;
    return host === seat && !waiting && stay.game.inProgress && stay.game.view.moves.length === 0;
  }

  function free() {
    const { waiting, game } = stay.state;
    if (!mayFree()) return stay.refuse(waiting ? 'free.already' : 'refused.cannot_free');
    const title = text('online.free.title', { name: stay.nameOf(opposite(stay.game.actor)) });
    const onYes = () => stay.send({ type: 'freeSeat', game });
    return stack.confirm({ title, yes: text('online.free.yes'), onYes }, mayFree);
  }

  return {
    actions: {
      copySeatLink: {
        perform: () => (stay.game.isPlayer ? void copyPrivateLink() : stay.refuse('noSeat')),
        isOffered: () => stay.game.isPlayer,
      },
      freeSeat: { perform: free, isOffered: mayFree },
    },
    hear(message) {
      if (message.type === 'table' || message.type === 'fact') keep();
      if (message.type === 'freed' && message.seat !== stay.state.seat)
        stay.say('free.done', { name: stay.nameOf(message.seat) });
    },
    warning: () => (keptBy === 'browser' ? '' : text('online.unkept')),
  };
}

/**
 * Where there is no clipboard. Not in the invitation's field, whose link is for sending.
 * @param {import('../app.js').App} app
 * @param {string} value
 * @param {string} warning
 */
function showToCopy({ dialogs, text }, value, warning) {
  const field = html('input', { id: uniqueId(), type: 'text', readonly: true, dir: 'ltr', value });
  const label = html('label', { for: field.id }, text('online.copyByHand'));
  const content = [html('p', {}, warning), html('div', {}, label, field)];
  dialogs.open({ title: text('online.seatLink'), kind: 'form', content, focus: field });
  field.select();
}
