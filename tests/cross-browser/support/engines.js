import { launchFirefox, launchShell } from './puppeteer.js';
import { openWebKit } from './webkit.js';

/**
 * All that the tests ask of a browser.
 * @typedef {object} Tab
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(task: Function, ...values: unknown[]) => Promise<any>} evaluate
 * @property {(keys: string[]) => Promise<unknown>} chord Holds each key in turn, then lets all go.
 *   A key is a character, or a name such as `Shift` or `ArrowUp`.
 * @property {() => Promise<void>} close
 */

/** @returns {Promise<Tab>} */
export async function tabOf(browser) {
  const [page] = await browser.pages();
  await page.bringToFront();
  const version = await browser.version();
  // For Chromium, Puppeteer would take the asterisk from the number pad.
  const aliases = version.startsWith('firefox') ? { Space: ' ' } : { '*': 'Digit8' };
  return {
    version,
    goto: (url) => page.goto(url),
    evaluate: (task, ...values) => page.evaluate(task, ...values),
    async chord(keys) {
      const names = keys.map((key) => aliases[key] ?? key);
      for (const name of names) await page.keyboard.down(name);
      for (const name of names.toReversed()) await page.keyboard.up(name);
    },
    close: () => browser.close(),
  };
}

export const ENGINES = [
  { name: 'Chromium', open: () => launchShell().then(tabOf) },
  { name: 'Firefox', open: () => launchFirefox().then(tabOf) },
  {
    name: 'WebKit',
    open: openWebKit,
    skip: process.platform !== 'linux' && "WebKit's driver runs only on Linux.",
  },
];
