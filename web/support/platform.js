// Screen readers want different markup, and no page can tell which one runs. The browser and the
// system are the best clue. docs/accessibility.md has the reason for each use.
const { userAgent = '', vendor = '' } = globalThis.navigator ?? {};

export const IS_FIREFOX = userAgent.includes('Firefox/');
/** Safari, and every browser on an iPhone. */
export const IS_WEBKIT = vendor.startsWith('Apple');
export const IS_APPLE = /Macintosh|iPhone|iPad/.test(userAgent);
export const IS_LINUX = userAgent.includes('X11');
export const IS_WINDOWS = userAgent.includes('Windows');

/** A module that only declares a function which gives a 128-bit vector. */
const VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** What this browser lacks of the newest things that we use. Without the first, nothing can run. */
export function missingFeatures() {
  const found = {
    'WebAssembly SIMD': globalThis.WebAssembly?.validate(new Uint8Array(VECTOR_MODULE)),
    'AbortSignal.any': AbortSignal.any,
    'light-dark()': CSS.supports('color', 'light-dark(red, red)'),
  };
  return Object.entries(found).flatMap(([name, isThere]) => (isThere ? [] : name));
}
