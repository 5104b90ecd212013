// Our own page changes its language by reloading. What storage may not hold waits in the tab's history.
import { games } from '../storage/archive.js';
import { setAddress } from './history.js';

/**
 * @import { App } from '../app.js'
 * @typedef {object} Carried
 * @property {import('../options.js').Settings} form
 * @property {boolean} wasOnForm
 * @property {[string, string][]} records The games that storage would not take.
 */

/**
 * @param {App} app
 * @param {string} locale
 */
export function changeLanguage(app, locale) {
  const { preferences, setup, narrator, text, dialogs, autosave } = app;
  const isRemembered = preferences.set('locale', locale);
  const address = new URL(location.href);
  if (!isRemembered && address.searchParams.has('table')) {
    // The seat's token is nowhere but in this page.
    dialogs.close();
    narrator.refuse(text('language.atTable'));
    return;
  }
  autosave.keep();
  /** @type {Carried} */
  const carried = {
    form: setup.read(),
    wasOnForm: !setup.element.hidden,
    records: [...games.unstored],
  };
  address.searchParams.set('locale', locale);
  setAddress(address, { carried });
  location.reload();
}

/**
 * @param {App} app
 * @param {Carried} carried
 * @param {boolean} isAtTable
 */
export async function carryOn({ setup, starter, stack }, carried, isAtTable) {
  for (const [id, raw] of carried.records) games.unstored.set(id, raw);
  setup.fill(carried.form);
  if (isAtTable) return;
  await starter.resume();
  if (carried.wasOnForm && !stack.isEmpty) starter.showForm();
}
