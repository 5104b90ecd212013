import { replay } from './replaying.js';
import { button, html } from '../support/dom.js';
import { FileList, readStudy } from './file-list.js';
import { readText } from './files.js';
import { positionsAsPgn, positionsIn, startsWithPositions } from './positions.js';
import { showProgress } from './progress.js';
import { isRefusal, readCollection } from './reader.js';
import { isolated, searchWords } from './wording.js';

/**
 * @import { Engine } from '../../wasm-bridge/engine.js'
 * @import { ImportForm } from '../dialogs/import.js'
 * @import { App } from '../app.js'
 */

const MOST_MEGABYTES = 50;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const SAMPLE_SIZE = 4000;

/** @type {WeakMap<AbortSignal, FileList>} The last file of each board, by the board's lifetime. */
const lastFiles = new WeakMap();

/** @param {string} reason */
const refusal = (reason) => Object.assign(new Error(reason), { code: 'refused' });

/**
 * A button that leads back to the list of the last many-game file, if there was one.
 * @param {App} app
 */
export function offerLastFile({ signal, text }) {
  const file = lastFiles.get(signal);
  if (!file) return undefined;
  const { name } = file;
  const offer = button('', () => file.show());
  const label = name ? isolated(text, 'library.back', { name }) : [text('library.back.pasted')];
  offer.append(html('span', {}, ...label));
  return offer;
}

/**
 * A PGN file stays bytes, since the engine decodes more forms than the browser does.
 * @param {App['text']} text
 * @param {File | string} given
 */
async function contentOf(text, given) {
  const isText = typeof given === 'string';
  if ((isText ? given.length : given.size) > MOST_BYTES) {
    throw refusal(text('library.tooLarge', { limit: MOST_MEGABYTES }));
  }
  if (!isText && given.size === 0) throw refusal(text('library.empty'));
  const textOf = (/** @type {Blob | string} */ part) =>
    typeof part === 'string' ? part : readText(part);
  try {
    const sample = (await textOf(given.slice(0, SAMPLE_SIZE))).trim();
    if (!startsWithPositions(sample))
      return { sample, source: isText ? given : new Uint8Array(await given.arrayBuffer()) };
    const positions = positionsIn(await textOf(given));
    return { sample, positions, source: positionsAsPgn(positions) };
  } catch {
    throw refusal(text('library.unreadable'));
  }
}

/**
 * Explains a text in which the engine found no tag and no move.
 * @param {App} app
 * @param {string} sample
 * @param {string | undefined} fault What the engine said of its first game.
 * @param {ImportForm} form
 */
function explainNoGame({ shelf, text }, sample, fault, form) {
  if (/^[\da-z]+\/[^\r\n]*$/i.test(sample)) form.settle(shelf.importFen(sample));
  else if (fault && /^\d+\s*\./.test(sample)) throw refusal(fault);
  else if (/^https?:\/\/\S+$/i.test(sample)) throw refusal(text('library.address'));
  else throw refusal(text('library.neither'));
}

/**
 * @param {App} app
 * @param {Awaited<ReturnType<typeof readStudy>>} study
 * @param {ImportForm} form
 */
function openOnlyGame(app, study, form) {
  const { text } = app;
  if (!study.error) {
    form.settle(replay(app, study));
    return;
  }
  if (study.moves.length === 0) throw refusal(study.error.text);
  form.extras.append(button(text('library.openBeginning'), () => form.settle(replay(app, study))));
  throw refusal(`${study.error.text} ${text('library.partly')}`);
}

/**
 * @param {App} app
 * @param {Engine} engine
 * @param {File | string} given
 * @param {ImportForm} form
 * @param {(share: number) => void} onProgress
 */
async function read(app, { module }, given, form, onProgress) {
  const { shelf, text } = app;
  const signal = AbortSignal.any([form.signal, app.signal]);
  const { sample, positions, source } = await contentOf(text, given);
  signal.throwIfAborted();
  if (positions?.length === 1) return form.settle(shelf.importFen(positions[0]));

  const file = { module, source, words: searchWords(text), catalogue: text.engineCatalogue };
  const { reader, tally } = await readCollection(file, signal, ({ progress }) =>
    onProgress(progress),
  );
  if (tally.hasChess && tally.games > 1) {
    const name = typeof given === 'string' ? '' : given.name;
    const list = new FileList(app, { name, reader, tally });
    lastFiles.get(app.signal)?.close();
    lastFiles.set(app.signal, list);
    return list.show();
  }
  const study = await (tally.games ? readStudy(text, reader, 0) : Promise.resolve(null)).finally(
    reader.close,
  );
  signal.throwIfAborted();
  if (study && tally.hasChess) return openOnlyGame(app, study, form);
  return explainNoGame(app, sample, study?.error?.text, form);
}

/**
 * Imports a file, or a text that is not plainly one FEN.
 * @param {App} app
 * @param {Engine} engine
 * @param {File | string} given
 * @param {ImportForm} form
 */
export async function importSource(app, engine, given, form) {
  const { narrator, text } = app;
  const progress = showProgress(app, form.extras);
  form.signal.addEventListener('abort', progress.stop);
  try {
    await read(app, engine, given, form, progress.set);
  } catch (error) {
    if (form.signal.aborted || app.signal.aborted) return;
    if (!isRefusal(error)) console.error(error);
    form.settle(narrator.refuse(isRefusal(error) ? error.message : text('library.failed')));
  } finally {
    progress.stop();
  }
}
