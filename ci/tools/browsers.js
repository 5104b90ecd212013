import { join } from 'node:path';
import { Failure } from '../support/failure.js';
import { findProgram, isProgram } from '../support/programs.js';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome', 'microsoft-edge'];
const MACOS_APPLICATIONS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_ROOTS = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const windowsRoots = () => WINDOWS_ROOTS.flatMap((name) => process.env[name] ?? []);

function usualPlaces() {
  return [
    ...MACOS_APPLICATIONS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsRoots().map((root) => join(root, program))),
  ];
}

/** The path of a browser built on Chromium, or undefined when none is installed. */
export function findChromium() {
  const chosen = process.env.EARSHOT_CHROMIUM;
  if (!chosen) return findProgram(PROGRAMS) ?? usualPlaces().find(isProgram);
  if (!isProgram(chosen)) throw new Failure(`EARSHOT_CHROMIUM is ${chosen}, which is no program.`);
  return chosen;
}

/** Chromium without its windows and tabs, unless the user has chosen a browser. */
export function findHeadlessShell() {
  return process.env.EARSHOT_CHROMIUM || findProgram(['chromium-headless-shell']);
}

/** The path of Firefox, or undefined when it is not installed. */
export function findFirefox() {
  const usual = [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...windowsRoots().map((root) => join(root, 'Mozilla Firefox/firefox.exe')),
  ];
  return findProgram(['firefox-esr', 'firefox']) ?? usual.find(isProgram);
}
