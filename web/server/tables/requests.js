// Turns what a page sent into a request of a known shape.

import { createHash } from 'node:crypto';
import { OPTIONS } from '../../options.js';
import { Refusal } from './refusal.js';

/**
 * @import { Color, GameOptions } from '../../../wasm-bridge/types.js'
 * @import { ToServer } from '../../online/messages.js'
 * @typedef {{ key: string, name: string }} Person The key is the SHA-256 of their token.
 * @typedef {{ type: 'create', person: Person, options: GameOptions, color: Color | 'random' }
 *   | { type: 'join', person: Person, table: string }
 *   | Exclude<ToServer, { type: 'create' | 'join' }>} Request
 */

const NAME_CHARACTERS = 100;
/** The engine judges their values. Seats, bots and the seed are not a guest's to choose. */
const ALLOWED = OPTIONS.flatMap(({ engine = {}, isLocal }) => (isLocal ? [] : Object.keys(engine)));

/** @param {unknown} value */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * @param {boolean} isMet
 * @param {string} text
 */
function need(isMet, text) {
  if (!isMet) throw new Refusal('bad_message', text);
}

/**
 * @param {any} message
 * @returns {Person}
 */
function readPerson({ token, name }) {
  const isToken = typeof token === 'string' && /^[0-9a-f]{32,128}$/i.test(token);
  need(isToken, 'A token needs from 32 to 128 hexadecimal digits.');
  name ??= '';
  if (typeof name !== 'string' || [...name.trim()].length > NAME_CHARACTERS)
    throw new Refusal('bad_option', `A name is text of at most ${NAME_CHARACTERS} characters.`);
  return {
    key: createHash('sha256').update(token.toLowerCase()).digest('hex'),
    name: name
      // A change of direction would turn round the rest of every sentence that holds the name.
      .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
      .replace(/[\p{Control}\s]+/gu, ' ')
      .replace(/\p{Surrogate}/gu, '\ufffd')
      .trim(),
  };
}

/**
 * @param {any} message
 * @returns {Request}
 */
function readCreate(message) {
  const person = readPerson(message);
  const { options: given = {}, color = 'random' } = message;
  if (!isObject(given)) throw new Refusal('bad_option', 'The options must be an object.');
  if (!['white', 'black', 'random'].includes(color))
    throw new Refusal('bad_option', 'The color must be white, black or random.');
  const chosen = ALLOWED.filter((name) => name in given).map((name) => [name, given[name]]);
  const options = { ...Object.fromEntries(chosen), importConsent: true };
  return { type: 'create', person, options, color };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Throws a Refusal if the text is no request.
 * @param {string} text
 * @returns {Request}
 */
export function readRequest(text) {
  const message = parse(text);
  need(isObject(message), 'A message must be a JSON object.');
  const { type, table, game, fact, accept } = message;
  if (type === 'ping') return { type };
  if (type === 'create') return readCreate(message);
  if (type === 'join') {
    need(typeof table === 'string', 'A join needs table, a string.');
    return { type, person: readPerson(message), table: table.trim().toLowerCase() };
  }
  need(type === 'fact' || type === 'rematch', 'That type of message is unknown.');
  need(Number.isInteger(game), `A ${type} needs game, a whole number.`);
  if (type === 'rematch') {
    need(typeof accept === 'boolean', 'A rematch needs accept, true or false.');
    return { type, game, accept };
  }
  need(isObject(fact) && Number.isInteger(fact.seq), 'A fact needs seq, a whole number.');
  return { type, game, fact };
}
