// The dialogs for games: a bundle of its own, loaded with its styles when first needed.
import english from '../locales/library.en.json' with { type: 'json' };
import { loadStyles } from '../support/styles.js';
import { openExport } from './export.js';
import { importSource } from './importing.js';
import { PastGames } from './past-games.js';
import { datedPgn, withSave } from './saves.js';

export { offerLastFile } from './importing.js';

/** @import { LibraryContext } from '../screens/shelf.js' */

/**
 * Gives the full engine once all is ready. If something does not load, it says so and gives null.
 * @param {LibraryContext} context
 */
async function prepare(context) {
  const { narrator, signal, text } = context;
  const others = [text.extend(english, 'library'), loadStyles('library.css')];
  const [engine] = await Promise.all([context.loadFullEngine(), ...others]).catch(() => [null]);
  if (signal.aborted) return null;
  if (!engine) narrator.refuse(text('loadFailed'));
  return engine;
}

/**
 * @param {LibraryContext} context
 * @param {File | string} source
 * @param {import('../dialogs/import.js').ImportForm} form
 */
export async function importGames(context, source, form) {
  const engine = await prepare(context);
  if (!engine) form.settle(context.text('loadFailed'));
  else if (!form.signal.aborted) await importSource(context, engine, source, form);
}

/** @param {LibraryContext} context */
export async function showExport(context) {
  const engine = await prepare(context);
  if (!engine) return;
  const { fen, pgn, save = '', started } = context.shelf.current();
  openExport(context, {
    fen,
    pgn: pgn ?? withSave(engine, save, (game) => datedPgn(game, started)),
  });
}

/** @param {LibraryContext} context */
export async function showPastGames(context) {
  const engine = await prepare(context);
  if (engine) new PastGames(context, engine).showList();
}
