import { html } from '../support/dom.js';

/** @type {{ link: HTMLLinkElement, loading: Promise<unknown> } | undefined} */
let styles;

/** Adds the style sheet, once for all boards. After a failure, the next call tries again. */
export function loadStyles() {
  if (styles?.link.isConnected) return styles.loading;
  const href = new URL('embed.css', import.meta.url).href;
  const link = html('link', { rel: 'stylesheet', href });
  const loading = new Promise((resolve, reject) => {
    link.addEventListener('load', resolve);
    link.addEventListener('error', () => {
      link.remove();
      reject(new Error(`${href} did not load.`));
    });
  });
  // First, so that the host's rules for the element itself win.
  document.head.prepend(link);
  styles = { link, loading };
  return loading;
}
