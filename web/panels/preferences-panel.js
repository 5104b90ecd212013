import { html, uniqueId } from '../support/dom.js';
import { REPLY_PAUSES } from '../support/preferences.js';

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

  const pauses = REPLY_PAUSES.map((value) =>
    html('option', { value }, text(`preferences.replyPause.${value}`)),
  );
  const pause = html('select', { id: uniqueId() }, ...pauses);
  pause.value = String(preferences.get('replyPause'));
  pause.addEventListener('change', () => preferences.set('replyPause', Number(pause.value)));

  return html(
    'details',
    { class: 'card' },
    html('summary', {}, text('preferences')),
    html('label', { class: 'inline' }, text('preferences.volume'), volume),
    html('label', { class: 'inline' }, turnBoard, text('preferences.turnBoard')),
    html(
      'div',
      { class: 'field' },
      html('label', { for: pause.id }, text('preferences.replyPause')),
      pause,
    ),
  );
}
