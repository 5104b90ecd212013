import { button, html } from '../support/dom.js';
import { PGN_TYPE, download, fileName } from './files.js';

/**
 * @param {string} pageAddress
 * @param {string} fen
 * @param {string} [variant] A FEN does not say it.
 */
function linkTo(pageAddress, fen, variant) {
  const link = new URL(pageAddress);
  link.hash = '';
  link.search = String(
    new URLSearchParams({ opponent: 'local', fen, ...(variant && { variant }) }),
  );
  return link.href;
}

/**
 * Such as Morphy-Paul-Anderssen-Adolf-1858-12-20.pgn.
 * @param {string} pgn As the engine writes it.
 */
function nameFor(pgn) {
  const values = ['White', 'Black', 'Date'].map(
    (tag) => new RegExp(`^\\[${tag} "(.*)"\\]$`, 'm').exec(pgn)?.[1],
  );
  return fileName(values.join(' '), 'pgn');
}

/**
 * Offers a game and its position to copy or download.
 * @param {import('../app.js').App} app
 * @param {{ fen: string, pgn: string, variant?: string }} game
 * @param {HTMLElement[]} buttons To go last.
 */
export function openExport(
  { dialogs, narrator, text, pageAddress },
  { fen, pgn, variant },
  ...buttons
) {
  const status = html('p', { class: 'status' });
  /** @param {string} news */
  const tell = (news) => narrator.say({ text: (status.textContent = news) });

  const [game, position, link] = Object.entries({
    pgn,
    fen,
    link: linkTo(pageAddress, fen, variant),
  }).map(([id, value]) => {
    const field = html('textarea', { readonly: true, rows: id === 'pgn' ? 5 : 2, dir: 'ltr' });
    field.value = value;
    const copy = button(text(`export.${id}.copy`), async () => {
      try {
        // Over plain http there is no clipboard at all.
        await navigator.clipboard.writeText(value);
        tell(text(`export.${id}.copied`));
      } catch {
        field.focus();
        field.select();
        tell(text('export.copyByHand'));
      }
    });
    return { copy, label: html('label', { class: 'stacked' }, text(`export.${id}`), field) };
  });
  const save = button(text('export.download'), () =>
    tell(download(text, { name: nameFor(pgn), type: PGN_TYPE, content: pgn })),
  );
  dialogs.open({
    title: text('export.title'),
    kind: 'library',
    content: [
      html('div', { class: 'buttons' }, game.copy, save, position.copy, link.copy),
      status,
      game.label,
      position.label,
      link.label,
      html('div', { class: 'buttons' }, ...buttons),
    ],
    focus: game.copy,
  });
}
