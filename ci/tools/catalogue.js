// Every program that the scripts need beyond Node, and where it comes from.

import { findProgram, pathFolders } from '../support/programs.js';
import { findChromium, findFirefox, findHeadlessShell } from './browsers.js';
import { findFuzzingClang } from './clang.js';

/** @import { Tool } from './provide.js' */

/** @type {Tool} */
export const CMAKE = {
  name: 'CMake',
  programs: ['cmake'],
  apt: ['cmake'],
  conda: ['cmake'],
  advice: ['macOS: brew install cmake', 'Windows: winget install Kitware.CMake'],
};

/** @type {Tool} */
export const BUILD_TOOL = {
  name: 'Ninja',
  programs: process.platform === 'win32' ? ['ninja'] : ['ninja', 'make'],
  apt: ['ninja-build'],
  conda: ['ninja'],
  advice: ['macOS: brew install ninja', 'Windows: winget install Ninja-build.Ninja'],
};

/** @type {Tool} */
export const EMSCRIPTEN = {
  name: 'Emscripten',
  programs: ['emcmake'],
  apt: ['emscripten'],
  // conda-forge's 4.0.9 comes with a Binaryen too old to link at -O3.
  conda: ['emscripten=3.1.58'],
  advice: [
    'macOS: brew install emscripten',
    'Windows: install emsdk (https://emscripten.org/docs/getting_started), then run emsdk_env',
  ],
};

/** @type {Tool} */
export const NATIVE_COMPILER = {
  name: 'A C compiler',
  programs: ['cc', 'gcc', 'clang'],
  apt: ['gcc', 'libc6-dev'],
  advice: ['macOS: xcode-select --install', 'Windows: winget install LLVM.LLVM'],
};

/** @type {Tool} */
export const FUZZING_COMPILER = {
  name: 'Clang with libFuzzer',
  programs: [],
  find: findFuzzingClang,
  apt: ['clang', 'libclang-rt-dev'],
  advice: ['macOS: brew install llvm, and put its bin folder on PATH'],
};

/** @type {Tool} */
export const CLANG_FORMAT = {
  name: 'clang-format',
  programs: ['clang-format-14', 'clang-format'],
  apt: ['clang-format'],
  conda: ['clang-format=14'],
  advice: ['macOS: brew install clang-format', 'Windows: winget install LLVM.LLVM'],
};

/** @type {Tool} */
export const CLANG_TIDY = {
  name: 'clang-tidy',
  programs: ['clang-tidy-14', 'clang-tidy'],
  apt: ['clang-tidy'],
  conda: ['clang-tools=14'],
  advice: [
    'macOS: brew install llvm, and put its bin folder on PATH',
    'Windows: winget install LLVM.LLVM',
  ],
};

/** @type {Tool} */
export const GIT = {
  name: 'Git',
  programs: ['git'],
  apt: ['git'],
  advice: ['macOS: xcode-select --install', 'Windows: winget install Git.Git'],
};

/** @type {Tool} */
export const CHROMIUM = {
  name: 'Chromium',
  programs: [],
  find: findChromium,
  apt: ['chromium'],
  advice: [
    'macOS and Windows: install Chrome, Edge or Chromium',
    'Or set EARSHOT_CHROMIUM to the path of one that you have.',
  ],
};

/**
 * Runs a test of the page in under half the processor time of the whole browser.
 * @type {Tool}
 */
export const HEADLESS_SHELL = {
  name: "Chromium's headless shell",
  programs: [],
  find: findHeadlessShell,
  apt: ['chromium-headless-shell'],
  advice: [],
  isOptional: true,
};

/** @type {Tool} */
export const FIREFOX = {
  name: 'Firefox',
  programs: [],
  find: findFirefox,
  apt: ['firefox-esr'],
  advice: ['macOS: brew install --cask firefox', 'Windows: winget install Mozilla.Firefox'],
};

/** @type {Tool} */
export const PGN_EXTRACT = {
  name: 'pgn-extract',
  programs: [],
  // Debian puts it with the games, which are seldom on PATH.
  find: () => findProgram(['pgn-extract'], [...pathFolders(), '/usr/games']),
  apt: ['pgn-extract'],
  advice: ['macOS and Windows: build pgn-extract from its source, and put it on PATH'],
};

/**
 * @param {string} program One that is used on Linux alone.
 * @param {string[]} apt
 * @returns {Tool}
 */
function linuxTool(program, ...apt) {
  const advice = [`Another Linux: install the package that has the program ${program}`];
  return { name: program, programs: [program], apt, advice };
}

/** A private display and session bus, for what cannot run headless. */
export const DESKTOP = [
  linuxTool('Xvfb', 'xvfb'),
  linuxTool('openbox', 'openbox'),
  linuxTool('xdotool', 'xdotool'),
  linuxTool('dbus-daemon', 'dbus-daemon'),
];

export const WEBKIT_DRIVER = linuxTool('WebKitWebDriver', 'webkit2gtk-driver');

// Orca needs the accessibility bus and pgrep, though its package does not say so.
export const ORCA = linuxTool('orca', 'orca', 'at-spi2-core', 'procps');
