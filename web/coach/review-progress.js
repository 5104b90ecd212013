import { showProgress } from '../library/progress.js';
import { button, html } from '../support/dom.js';
import { analyse } from './analyse.js';

/** @import { Coach } from './index.js' */

/**
 * Reviews a game behind a dialog that tells how far it has got. Never settles if the player cancels.
 * @param {Coach} coach
 * @param {Parameters<Coach['engine']['review']>[0]} request
 */
export async function withProgress(coach, request) {
  const { dialogs, narrator, text } = coach;
  const running = new AbortController();
  const place = html('div');
  const progress = showProgress(coach, place, 'review');
  const stop = () => {
    running.abort();
    progress.stop();
  };
  coach.signal.addEventListener('abort', stop, { signal: running.signal });
  const cancel = button(text('dialog.cancel'), () => dialogs.close());
  dialogs.open({
    title: text('review.running'),
    kind: 'question',
    content: [place, html('div', { class: 'buttons' }, cancel)],
    focus: cancel,
    onClose() {
      if (!running.signal.aborted) narrator.say({ text: text('review.cancelled') });
      stop();
    },
  });
  try {
    const options = { signal: running.signal, onProgress: progress.set };
    return await analyse(coach, 'review', request, options).finally(stop);
  } catch (error) {
    dialogs.close();
    narrator.refuse(/** @type {Error} */ (error).message);
    return null;
  }
}
