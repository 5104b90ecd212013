// The element has no shadow root, so its styles must hold their own among a host page's.

import { readFileSync } from 'node:fs';

/** The element's name, in a selector that goes on to something inside it. */
const SCOPE = /^(\s*earshot-chess)(?=(?:\[[^\]]*\]|:not\([^)]*\))* [^{])/gm;
/** A length, but not in a query, which can hold no variable, nor where the variable is set. */
const REM = /^\s*(?:@|--chosen-size:).*|(-?\d*\.?\d+)rem\b/gm;

/**
 * Gives every rule for the element's insides the weight of an id, so that a host's `.card` or
 * `button:hover` loses. Makes `rem` follow --earshot-size, as many hosts shrink the root's font.
 * @param {string} styles
 */
function hostProof(styles) {
  if (!/^earshot-chess\b/m.test(styles)) return styles;
  return styles
    .replace(SCOPE, '$1:not(#_)')
    .replace(REM, (whole, count) => (count ? `calc(${count} * var(--chosen-size, 1rem))` : whole));
}

/** @type {import('esbuild').Plugin} */
export const HOST_PROOF_STYLES = {
  name: 'host-proof-styles',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: hostProof(readFileSync(path, 'utf8')),
      loader: 'css',
    }));
  },
};
