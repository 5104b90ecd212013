import puppeteer from 'puppeteer-core';
import { findChromium, findFirefox, findHeadlessShell } from '../../../ci/tools/browsers.js';

// Starting a browser on a busy machine can take longer than Puppeteer's usual 30 seconds.
const COMMON = { defaultViewport: null, timeout: 120_000 };
const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export function launchChromium({ args = [], ...options } = {}) {
  // Chromium refuses to start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return puppeteer.launch({
    ...COMMON,
    executablePath: findChromium(),
    pipe: true,
    args: [...OFFLINE_FLAGS, ...sandbox, ...args],
    ...options,
  });
}

/** Much cheaper than the whole browser, where it is installed. */
export function launchShell() {
  const executablePath = findHeadlessShell();
  return launchChromium(executablePath && { executablePath, headless: 'shell' });
}

export function launchFirefox(options) {
  return puppeteer.launch({
    ...COMMON,
    browser: 'firefox',
    executablePath: findFirefox(),
    // The page is at a numeric address, so only Firefox's own calls home need a name.
    extraPrefsFirefox: { 'network.dns.disabled': true },
    ...options,
  });
}
