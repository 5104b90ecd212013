import { html } from './dom.js';

/** @type {Map<string, { link: HTMLLinkElement, loading: Promise<unknown> }>} */
const sheets = new Map();

/**
 * Adds a style sheet of ours to the document, unless it is there. One that fails is taken out, so
 * that the next call tries again.
 * @param {string} name
 * @param {'append' | 'prepend'} [place] Prepended, it gives way to a host's rules for the element.
 */
export function loadStyles(name, place = 'append') {
  const sheet = sheets.get(name);
  if (sheet?.link.isConnected) return sheet.loading;
  const link = html('link', { rel: 'stylesheet', href: new URL(name, import.meta.url).href });
  const loading = new Promise((resolve, reject) => {
    link.addEventListener('load', resolve);
    link.addEventListener('error', () => {
      link.remove();
      reject(new Error(`${link.href} did not load.`));
    });
  });
  document.head[place](link);
  sheets.set(name, { link, loading });
  return loading;
}
