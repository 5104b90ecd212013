import { buildOf, cacheName } from './builds.js';

/** Lets the page open with no network from now on. Where that fails, the page works as it did. */
export function workOffline() {
  const folder = new URL('.', import.meta.url).href;
  const build = buildOf(import.meta.url.slice(folder.length));
  // Only our own page loads the script under its build's name.
  if (!build || !('serviceWorker' in navigator)) return;

  // While the page is open, this keeps an update from deleting the files that it may yet load.
  navigator.locks
    ?.request(cacheName(folder, build), { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});

  // The worker downloads the whole site, which must not hold up the engine.
  new PerformanceObserver(async (resources, observer) => {
    if (!resources.getEntries().some(({ name }) => name.endsWith('.wasm'))) return;
    observer.disconnect();
    try {
      await navigator.serviceWorker.register(new URL('service-worker.js', folder));
    } catch {
      // The next visit tries again.
    }
  }).observe({ type: 'resource', buffered: true });
}
