// The system's notifications. The browser is asked for leave only by the player's own command.
import { store } from '../support/preferences.js';

/** @type {Map<string, Notification>} By table. */
const shown = new Map();

const isPossible = () => 'Notification' in window && isSecureContext;
const areOn = () =>
  isPossible() && Notification.permission === 'granted' && store.read('notify') !== false;
const findWorker = () => navigator.serviceWorker?.getRegistration().catch(() => undefined);

/** @param {import('../app.js').App} app */
export async function toggleNotifications({ narrator, text }) {
  /** @param {string} state */
  const wording = (state) => text(`online.notify.${state}`);
  if (!isPossible()) return narrator.refuse(wording('impossible'));
  const turnsOn = !areOn();
  if (turnsOn && Notification.permission === 'default') narrator.say({ text: wording('asking') });
  if (turnsOn && (await Notification.requestPermission()) !== 'granted')
    return narrator.refuse(wording('refused'));
  store.write('notify', turnsOn);
  return narrator.say({ text: wording(turnsOn ? 'on' : 'off') });
}

/**
 * Does nothing unless they are on. Those of one table replace each other, from any tab.
 * @param {string} table
 * @param {{ title: string, body: string, lang: string, address: string, open: () => void }} news
 */
export async function notify(table, { title, body, lang, address, open }) {
  if (!areOn()) return;
  const options = { body, lang, tag: table, data: address };
  try {
    shown.get(table)?.close();
    const notification = new Notification(title, options);
    shown.set(table, notification);
    notification.addEventListener('click', () => {
      window.focus();
      notification.close();
      open();
    });
  } catch {
    // A phone shows them only for a service worker.
    await (await findWorker())?.showNotification(title, options).catch(() => {});
  }
}

/** @param {string} table Whose notification is no longer true. */
export async function withdrawNotification(table) {
  if (!areOn()) return;
  shown.get(table)?.close();
  shown.delete(table);
  const worker = await findWorker();
  for (const each of (await worker?.getNotifications?.({ tag: table })) ?? []) each.close();
}
