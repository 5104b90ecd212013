// The ways to an online table: opening one from the form, and following a friend's link.
import { gameOptions } from '../options.js';
import { button, html, onSubmit, uniqueId } from '../support/dom.js';
import { newGuest, recallGuest, rememberGuest } from './guests.js';
import { loadTexts } from './link.js';
import { TableClient } from './table-client.js';

/**
 * @import { App } from '../app.js'
 * @import { Venue } from './venue.js'
 */

const NAME_LIMIT = 100;

/** @type {WeakMap<App, TableClient | undefined>} The latest of each board that has been prepared. */
const clients = new WeakMap();

/**
 * @param {App} app
 * @param {Venue | null} venue
 */
async function prepare(app, venue) {
  await loadTexts(app);
  if (clients.has(app)) return;
  clients.set(app, undefined);
  // Once the board has a game of this browser's own, a reload must go back to that.
  app.stack.watchers.add((events, { isRemote }) => !isRemote && events[0] && venue?.note(null));
}

/**
 * @param {App} app
 * @param {Venue} venue
 * @param {import('./table-client.js').Greeting} greeting
 */
function visit(app, venue, greeting) {
  const current = clients.get(app);
  // A second press of Start must not open a second table.
  if (current?.isOpening) return current.arrived;
  // One that has arrived ends only when its game is replaced, since this one may fail.
  if (current?.isOnTheWay) current.leave();
  const client = new TableClient(app, venue, greeting);
  clients.set(app, client);
  return client.arrived;
}

/**
 * @param {App} app
 * @param {Venue} venue
 * @param {import('../options.js').Settings} settings
 * @returns {Promise<string | null>} Why no table was opened.
 */
export async function openTable(app, venue, settings) {
  const { starter, text } = app;
  await prepare(app, venue);
  if (!starter.engine) return starter.failure;
  const options = { ...gameOptions(settings), locale: text.locale };
  try {
    // So that a bad position is refused in the player's own language.
    starter.engine.newGame(options).close();
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
  return visit(app, venue, {
    type: 'create',
    options,
    color: settings.color,
    ...newGuest(settings.name),
  });
}

/**
 * @param {App} app
 * @param {Venue | null} venue
 * @param {string} written The table, as the link has it.
 * @param {string} [name]
 */
export async function followLink(app, venue, written, name) {
  const { starter, text, dialogs, narrator } = app;
  await prepare(app, venue);
  // A link that has been through a chat may have caught a capital or the sentence's full stop.
  const table = written.toLowerCase().replace(/[^a-z0-9]/g, '');
  /** @param {string | null} refusal */
  const tell = (refusal) => {
    if (!refusal) return;
    dialogs.close();
    starter.refuse(refusal, 'online.notJoined');
  };
  const giveUp = () => {
    clients.get(app)?.leave();
    narrator.say({ text: text('online.join.cancelled') });
    starter.resume();
  };
  /** @param {import('./messages.js').Guest} guest */
  const join = (guest) => {
    if (!venue || clients.get(app)?.isOnTheWay) return;
    // First, in case the seat is given and the answer is lost.
    rememberGuest(table, guest);
    visit(app, venue, { type: 'join', table, ...guest }).then(tell);
  };
  const own = recallGuest('tab', table);
  const known = recallGuest('browser', table);
  if (app.signal.aborted) return;
  if (!venue) tell(text('online.noServer'));
  else if (!starter.engine) tell(starter.failure);
  else if (own) join(own);
  else if (name) join(known?.name === name ? known : newGuest(name));
  else askToJoin(app, known, join, giveUp);
}

/**
 * Asking also keeps a program that previews links from taking the free seat.
 * @param {App} app
 * @param {import('./messages.js').Guest | null} known Who this browser was at the table before.
 * @param {(guest: import('./messages.js').Guest) => void} join
 * @param {() => void} giveUp
 */
function askToJoin(app, known, join, giveUp) {
  const { dialogs, text } = app;
  const attributes = { type: 'text', maxlength: NAME_LIMIT, autocomplete: 'nickname' };
  const name = html('input', { id: uniqueId(), ...attributes });
  const back = known && button(text('online.return'), () => join(known), { class: 'primary' });
  const form = html(
    'form',
    {},
    html('p', {}, text(known ? 'online.join.known' : 'online.join.hint')),
    back ? html('div', { class: 'buttons' }, back) : '',
    html('label', { for: name.id }, text('setup.name')),
    name,
    html(
      'div',
      { class: 'buttons' },
      html('button', { class: !known && 'primary' }, text(`online.join${known ? '.anew' : ''}`)),
      button(text('dialog.cancel'), () => dialogs.close()),
    ),
  );
  onSubmit(form, () => {
    join(newGuest(name.value));
  });
  dialogs.open({
    title: text('online.table'),
    kind: 'form',
    content: [form],
    focus: back || name,
    // The server's answer closes it too.
    onClose: () => clients.get(app)?.isOnTheWay !== false && queueMicrotask(giveUp),
  });
}
