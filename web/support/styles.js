import { html } from './dom.js';

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Adds a style sheet of ours to the document, once. After a failure, the next call tries again.
 * @param {string} name
 */
export function loadStyles(name) {
  const sheet =
    sheets.get(name) ??
    new Promise((resolve, reject) => {
      const { href } = new URL(name, import.meta.url);
      const link = html('link', { rel: 'stylesheet', href });
      link.addEventListener('load', resolve);
      link.addEventListener('error', () => {
        link.remove();
        sheets.delete(name);
        reject(new Error(`${href} did not load.`));
      });
      document.head.append(link);
    });
  sheets.set(name, sheet);
  return sheet;
}
