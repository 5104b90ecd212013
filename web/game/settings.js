import { findLanguage } from '../../wasm-bridge/engine.js';

/**
 * What the form or the address asks for.
 * @typedef {object} Settings
 * @property {'bot' | 'local' | 'online'} opponent
 * @property {'random' | 'white' | 'black'} color The first player's.
 * @property {string} name
 * @property {string} friendName
 * @property {number} timer Seconds for each move, or 0.
 * @property {number} earlyWarning Seconds left at a first warning, or 0.
 * @property {'automatic' | 'claim' | 'ignored'} draws
 * @property {boolean} showCoordinates
 * @property {boolean} aids
 * @property {string} fen Empty for the usual start.
 * @property {string[]} [startMoves] Already played from that position.
 * @property {number} [level] Absent when the address names none.
 * @property {number} [seed]
 * @property {string} [locale]
 */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  opponent: 'bot',
  color: 'random',
  name: '',
  friendName: '',
  timer: 0,
  earlyWarning: 0,
  draws: 'automatic',
  showCoordinates: true,
  aids: true,
  fen: '',
};

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const DEFAULT_LEVEL = 3;

export const TIMER_CHOICES = [0, 15, 30, 45, 60, 90, 120, 180, 300];
export const WARNING_CHOICES = [0, 10, 20, 30, 60];

/**
 * Each parameter's form, and what it sets. The engine judges the FEN and large numbers.
 * @type {Record<string, [{ test(value: string): unknown }, (value: any) => Partial<Settings>]>}
 */
const PARAMETERS = {
  opponent: [/^(bot|local)$/, (opponent) => ({ opponent })],
  color: [/^(white|black|random)$/, (color) => ({ color })],
  level: [/^([1-9]|10)$/, (level) => ({ level: Number(level) })],
  fen: [/^/, (fen) => ({ fen })],
  timer: [/^\d+$/, (timer) => ({ timer: Number(timer) })],
  autoDraw: [/^[01]$/, (flag) => ({ draws: flag === '1' ? 'automatic' : 'ignored' })],
  showCoordinates: [/^[01]$/, (flag) => ({ showCoordinates: flag === '1' })],
  aids: [/^[01]$/, (flag) => ({ aids: flag === '1' })],
  seed: [/^\d+$/, (seed) => ({ seed: Number(seed) })],
  locale: [{ test: findLanguage }, (locale) => ({ locale })],
};

export const PARAMETER_NAMES = Object.keys(PARAMETERS);

/**
 * @param {Record<string, string>} parameters
 * @returns {{ settings: Settings, faulty: string[] }} A faulty parameter keeps its default.
 */
export function readParameters(parameters) {
  const settings = { ...DEFAULT_SETTINGS };
  const faulty = [];
  for (const [name, [form, read]] of Object.entries(PARAMETERS)) {
    const value = parameters[name];
    if (value === undefined) continue;
    if (form.test(value)) Object.assign(settings, read(value));
    else faulty.push(name);
  }
  return { settings, faulty };
}

/**
 * @param {Settings} settings
 * @returns {import('../../wasm-bridge/types.js').GameOptions}
 */
export function gameOptions(settings) {
  const opponent =
    settings.opponent === 'bot'
      ? { bot: true, level: settings.level ?? DEFAULT_LEVEL }
      : { name: settings.friendName.trim() || undefined };
  return {
    players: [{ name: settings.name.trim() || undefined }, opponent],
    color: settings.color,
    fen: settings.fen.trim() || undefined,
    startMoves: settings.startMoves,
    seed: settings.seed,
    turnSeconds: settings.timer,
    // A warning as long as the turn would come with every move.
    earlyWarningSeconds: settings.earlyWarning < settings.timer ? settings.earlyWarning : 0,
    autoDraw: settings.draws === 'automatic',
    drawClaims: settings.draws === 'claim',
    showCoordinates: settings.showCoordinates,
    aids: settings.aids,
  };
}
