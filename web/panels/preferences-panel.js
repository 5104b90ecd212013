import { html } from '../support/dom.js';

/**
 * @param {import('../support/text.js').Text} text
 * @param {import('../support/preferences.js').Preferences} preferences
 * @param {import('../audio/player.js').SoundPlayer} sounds
 */
export function preferencesPanel(text, preferences, sounds) {
  const volume = html('input', { type: 'range', min: 0, max: 100, step: 10 });
  volume.valueAsNumber = preferences.get('volume');
  volume.addEventListener('input', () => {
    preferences.set('volume', volume.valueAsNumber);
    sounds.play(['movePawn']);
  });

  const turnBoard = html('input', { type: 'checkbox', checked: preferences.get('turnBoard') });
  turnBoard.addEventListener('change', () => preferences.set('turnBoard', turnBoard.checked));

  return html(
    'details',
    { class: 'card' },
    html('summary', {}, text('preferences')),
    html('label', { class: 'inline' }, text('preferences.volume'), volume),
    html('label', { class: 'inline' }, turnBoard, text('preferences.turnBoard')),
  );
}
