import { IS_APPLE, IS_FIREFOX, IS_WEBKIT } from '../support/platform.js';

/** Safari deletes what an unused site has stored, and spares only an app on the Home Screen or Dock. */
export const mayBeEvicted = async () =>
  IS_APPLE && IS_WEBKIT && !(await navigator.storage?.persisted?.());

/**
 * Asks the browser to keep the saved games, once there is a move to keep. Where it will not, the
 * player is told so once, when a game has ended.
 * @param {import('../app.js').App} app
 */
export function keepGames({ stack, preferences, narrator, text }) {
  // Firefox would put a question of its own over the game, and it deletes nothing for age.
  let hasAsked = IS_FIREFOX;
  stack.watchers.add(async (events, { view }) => {
    if (!hasAsked && view.moves.length > 0) {
      hasAsked = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    const isNews = events.some(({ type }) => type === 'end') && !preferences.get('toldOfEviction');
    if (!isNews || !(await mayBeEvicted())) return;
    preferences.set('toldOfEviction', true);
    narrator.say({ text: text('storage.eviction') });
  });
}
