import { PARAMETERS, PARAMETER_NAMES, readParameters } from '../options.js';

/** @import { Settings } from '../options.js' */

const YES = ['', '1', 'true', 'yes', 'on'];
const NO = ['0', 'false', 'no', 'off'];

/**
 * A host may pass on whatever language its player has, and English is better than no game.
 * @param {string} parameter
 */
const isFatal = (parameter) => parameter !== 'locale';

/** @param {string} parameter */
export const attributeOf = (parameter) => parameter.replace(/[A-Z]/g, '-$&').toLowerCase();

/** A change to any of these asks for another game. */
export const GAME_ATTRIBUTES = [
  ...PARAMETER_NAMES.filter((name) => name !== 'locale').map(attributeOf),
  ...['name', 'friend-name', 'white', 'black'],
];

/**
 * @param {Element} element
 * @param {string} attribute
 * @returns {boolean | null} Null if it is absent, or is neither a yes nor a no.
 */
export function readFlag(element, attribute) {
  const value = element.getAttribute(attribute)?.trim().toLowerCase() ?? 'absent';
  if (YES.includes(value) || value === attribute) return true;
  return NO.includes(value) ? false : null;
}

/**
 * @param {Element} element
 * @param {(typeof PARAMETERS)[0]} parameter
 */
function readValue(element, { name, isFlag, option }) {
  const attribute = attributeOf(name);
  const flag = isFlag ? readFlag(element, attribute) : null;
  if (flag !== null) return flag ? '1' : '0';
  const value = element.getAttribute(attribute)?.trim();
  return option.control === 'notation' ? value : value?.toLowerCase();
}

/**
 * @param {Element} element
 * @param {Settings} settings
 * @param {boolean} hasColor Whether the host chose the first player's colour.
 * @returns {Partial<Settings>}
 */
function readPlayers(element, settings, hasColor) {
  /** @param {string} attribute */
  const named = (attribute) => element.getAttribute(attribute)?.trim() ?? '';
  const [name, friendName, white, black] = ['name', 'friend-name', 'white', 'black'].map(named);
  if (!white && !black) return { name, friendName };
  const implied = white || settings.opponent !== 'bot' ? 'white' : 'black';
  const color = hasColor ? settings.color : implied;
  const [own, other] = color === 'white' ? [white, black] : [black, white];
  return { color, name: own || name, friendName: other || friendName };
}

/**
 * @param {Element} element
 * @returns {{ parameters: Record<string, string>, players: Partial<Settings>, faulty: string[] }}
 *   The parameters leave out the faulty attributes.
 */
export function readAttributes(element) {
  /** @type {Record<string, string>} */
  const parameters = {};
  for (const parameter of PARAMETERS) {
    const value = readValue(element, parameter);
    if (value) parameters[parameter.name] = value;
  }
  const { settings, faulty } = readParameters(parameters);
  for (const name of faulty) delete parameters[name];
  const players = readPlayers(element, settings, settings.color !== 'random');
  return { parameters, players, faulty: faulty.filter(isFatal).map(attributeOf) };
}
