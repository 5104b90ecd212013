// Turns what a page sent into a request of a known shape.

import { createHash } from 'node:crypto';
import { MOST_LISTED, PHRASES, PROTOCOL } from '../../online/messages.js';
import { OPTIONS } from '../../options.js';
import { Refusal } from './refusal.js';

/**
 * @import { Color, GameOptions } from '../../../wasm-bridge/types.js'
 * @import { ToServer } from '../../online/messages.js'
 * @typedef {{ key: string, name: string, protocol?: number, isHost?: boolean }} Person The key is the
 *   SHA-256 of their token. The protocol is that of their page, and is absent for the first.
 * @typedef {{ type: 'create', person: Person, options: GameOptions, color: Color | 'random' }
 *   | { type: 'join', person: Person, table: string, takesSeat: boolean }
 *   | { type: 'list', tables: { table: string, key: string }[] }
 *   | Exclude<ToServer, { type: 'create' | 'join' | 'list' }>} Request
 */

const NAME_CHARACTERS = 100;
const ABOUT_A_GAME = ['fact', 'rematch', 'freeSeat', 'startClock'];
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

/** @param {any} token */
function readKey(token) {
  const isToken = typeof token === 'string' && /^[0-9a-f]{32,128}$/i.test(token);
  need(isToken, 'A token needs from 32 to 128 hexadecimal digits.');
  return createHash('sha256').update(token.toLowerCase()).digest('hex');
}

/** @param {any} table */
function readTable(table) {
  need(typeof table === 'string', 'A table is named by table, a string.');
  return table.trim().toLowerCase();
}

/**
 * @param {any} message
 * @returns {Person}
 */
function readPerson({ token, name, protocol = 1 }) {
  const key = readKey(token);
  need(protocol === 1 || protocol === PROTOCOL, `This server speaks protocols 1 and ${PROTOCOL}.`);
  name ??= '';
  if (typeof name !== 'string' || [...name.trim()].length > NAME_CHARACTERS)
    throw new Refusal('bad_option', `A name is text of at most ${NAME_CHARACTERS} characters.`);
  return {
    key,
    protocol: protocol === 1 ? undefined : protocol,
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

/**
 * @param {any} message
 * @returns {Request}
 */
function readList({ tables: given }) {
  const isList = Array.isArray(given) && given.length <= MOST_LISTED && given.every(isObject);
  need(isList, `A list needs tables, at most ${MOST_LISTED} of table and token.`);
  const read = (/** @type {any} */ { table, token }) => ({
    table: readTable(table),
    key: readKey(token),
  });
  return { type: 'list', tables: given.map(read) };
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
  const { type, table, game, fact, accept, id, takesSeat = true } = message;
  if (type === 'ping') return { type };
  if (type === 'create') return readCreate(message);
  if (type === 'join') {
    need(typeof takesSeat === 'boolean', "A join's takesSeat is true or false.");
    return { type, table: readTable(table), person: readPerson(message), takesSeat };
  }
  if (type === 'list') return readList(message);
  if (type === 'phrase') {
    need(PHRASES.includes(id), `A phrase needs id, one of ${PHRASES.join(', ')}.`);
    return { type, id };
  }
  need(ABOUT_A_GAME.includes(type), 'That type of message is unknown.');
  need(Number.isInteger(game), `A ${type} needs game, a whole number.`);
  if (type === 'freeSeat' || type === 'startClock') return { type, game };
  if (type === 'rematch') {
    need(typeof accept === 'boolean', 'A rematch needs accept, true or false.');
    return { type, game, accept };
  }
  need(isObject(fact) && Number.isInteger(fact.seq), 'A fact needs seq, a whole number.');
  return { type, game, fact };
}
