// Answers for the page's files from a cache that holds one whole build.
//
// A new worker starts as soon as it has all of its build, so the next page to load gets that build.
// Open pages notice nothing: they ask for files by their own build's names, and its cache is kept.

import { buildOf, cacheName } from './builds.js';

/**
 * @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LastingEvent
 * @typedef {LastingEvent & { request: Request, respondWith(answer: Promise<Response>): void }} FetchEvent
 * @typedef {object} Scope TypeScript cannot load a worker's own types beside those of a page.
 * @property {{ id: string, hashes: Record<string, string> }} BUILD Put in by the build.
 * @property {Clients} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: FetchEvent & NotificationEvent) => void) => void} addEventListener
 */

/**
 * @typedef {{ notification: Notification }} NotificationEvent
 * @typedef {object} Clients
 * @property {() => Promise<void>} claim
 * @property {() => Promise<{ url: string, focus(): Promise<unknown> }[]>} matchAll
 * @property {(address: string) => Promise<unknown>} openWindow
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { id, hashes } = worker.BUILD;
const FOLDER = new URL('.', location.href).href;
const CACHE = cacheName(FOLDER, id);

/**
 * Rejects if the server has anything but this build's file.
 * @param {string} name
 */
async function download(name) {
  // A file that keeps its name can also keep its size and date, which is all some servers compare.
  const cache = buildOf(name) ? 'no-cache' : 'reload';
  const response = await fetch(FOLDER + name, { cache, integrity: hashes[name] });
  // Some hosts redirect index.html, and a browser opens no page from a redirected response.
  return new Response(await response.blob(), { headers: response.headers });
}

async function storeBuild() {
  const names = Object.keys(hashes);
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(names.map((name, index) => cache.put(FOLDER + name, responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function deleteUnusedBuilds() {
  const { held = [] } = await navigator.locks.query();
  const names = (await caches.keys()).filter((name) => name.startsWith(cacheName(FOLDER, '')));
  // The last build stays too: a page that is still loading it holds no lock yet.
  for (const name of names.slice(0, names.indexOf(CACHE)).slice(0, -1)) {
    if (!held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function answer(event, name) {
  const options = { cacheName: cacheName(FOLDER, buildOf(name) ?? id), ignoreVary: true };
  const stored = await caches.match(FOLDER + name, options).catch(() => undefined);
  // Other sites on a shared origin may have deleted the cache.
  if (!stored && name === 'index.html') event.waitUntil(storeBuild().catch(() => {}));
  return stored ?? fetch(event.request);
}

worker.addEventListener('install', (event) => {
  event.waitUntil(storeBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  // Claiming lets the page of the first visit go offline too.
  event.waitUntil(worker.clients.claim().then(deleteUnusedBuilds));
});

worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(FOLDER)) return;
  const name = url.slice(FOLDER.length).split(/[?#]/)[0] || 'index.html';
  if (Object.hasOwn(hashes, name) || buildOf(name)) event.respondWith(answer(event, name));
});

// A phone shows a notification only through a worker. Its data is the address of a table.
worker.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  const go = async () => {
    const open = (await worker.clients.matchAll()).find(({ url }) => url === notification.data);
    await (open?.focus() ?? worker.clients.openWindow(notification.data));
  };
  event.waitUntil(go());
});
