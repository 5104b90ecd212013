// The ways to an online table: opening one from the form, and following a friend's link.
import { gameOptions } from '../options.js';
import { button, html, uniqueId } from '../support/dom.js';
import { dropAddressForOwnGame } from './address.js';
import { newGuest, recallGuest, rememberGuest } from './guests.js';
import { loadTexts } from './link.js';
import { TableClient } from './table-client.js';

/** @import { App } from '../app.js' */

const NAME_LIMIT = 100;

/** @type {TableClient | undefined} */
let current;

/** @param {App} app */
async function prepare(app) {
  await loadTexts(app);
  app.stack.watchers.add(dropAddressForOwnGame);
}

/**
 * @param {App} app
 * @param {import('./table-client.js').Greeting} greeting
 */
function visit(app, greeting) {
  // A second press of Start must not open a second table.
  if (current?.isOpening) return current.arrived;
  // One that has arrived ends only when its game is replaced, since this one may fail.
  if (current?.isOnTheWay) current.leave();
  current = new TableClient(app, greeting);
  return current.arrived;
}

/**
 * @param {App} app
 * @param {import('../options.js').Settings} settings
 * @returns {Promise<string | null>} Why no table was opened.
 */
export async function openTable(app, settings) {
  const { starter, text } = app;
  await prepare(app);
  if (!starter.engine) return text('engineFailed');
  const options = { ...gameOptions(settings), locale: text.locale };
  try {
    // So that a bad position is refused in the player's own language.
    starter.engine.newGame(options).close();
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
  return visit(app, { type: 'create', options, color: settings.color, ...newGuest(settings.name) });
}

/**
 * @param {App} app
 * @param {string} written The table, as the link has it.
 * @param {boolean} mayHaveTables
 */
export async function followLink(app, written, mayHaveTables) {
  const { starter, text, dialogs, narrator } = app;
  await prepare(app);
  // A link that has been through a chat may have caught a capital or the sentence's full stop.
  const table = written.toLowerCase().replace(/[^a-z0-9]/g, '');
  /** @param {string | null} refusal */
  const tell = (refusal) => {
    if (!refusal) return;
    dialogs.close();
    starter.refuse(refusal, 'online.notJoined');
  };
  const giveUp = () => {
    current?.leave();
    narrator.say({ text: text('online.join.cancelled') });
    starter.resume();
  };
  /** @param {import('./messages.js').Guest} guest */
  const join = (guest) => {
    if (current?.isOnTheWay) return;
    // First, in case the seat is given and the answer is lost.
    rememberGuest(table, guest);
    visit(app, { type: 'join', table, ...guest }).then(tell);
  };
  const own = recallGuest('tab', table);
  if (!mayHaveTables) tell(text('online.noServer'));
  else if (!starter.engine) tell(text('engineFailed'));
  else if (own) join(own);
  else askToJoin(app, recallGuest('browser', table), join, giveUp);
}

/**
 * Asking also keeps a program that previews links from taking the free seat.
 * @param {App} app
 * @param {import('./messages.js').Guest | null} known Who this browser was at the table before.
 * @param {(guest: import('./messages.js').Guest) => void} join
 * @param {() => void} giveUp
 */
function askToJoin({ dialogs, text }, known, join, giveUp) {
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
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    join(newGuest(name.value));
  });
  dialogs.open({
    title: text('online.table'),
    kind: 'entry',
    content: [form],
    focus: back || name,
    // The server's answer closes it too.
    onClose: () => (!current || current.isOnTheWay) && queueMicrotask(giveUp),
  });
}
