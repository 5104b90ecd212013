import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LIMITS } from './tables/limits.js';

export const DEFAULT_PORT = 8064;
const DEFAULT_HOST = '127.0.0.1';
const HIGHEST_PORT = 65535;
const HIGHEST_LIMIT = 1_000_000_000;
/** As seconds, the most that a timer can hold. */
const HIGHEST_SECONDS = 2_000_000;
const MAY_BE_ZERO = [
  'spectators',
  'graceSeconds',
  'lagMilliseconds',
  'abandonTimedSeconds',
  'abandonUntimedSeconds',
];

export const USAGE = `Usage: earshot-chess [--port N] [--host H] [--data DIR]
                     [--origin URL] [--proxy] [--limit NAME=N] [--no-tables]
       earshot-chess uci
       earshot-chess salvage [--data DIR]

Serves the Earshot Chess page and online tables, and prints its address. With "uci", it is an engine
for a chess GUI. With "salvage", it saves what can be read of a damaged database of tables.

  --port N        The port; 0 takes any free one. Default: ${DEFAULT_PORT}, or a free one if it is in use.
  --host H        The address to listen on. Default: ${DEFAULT_HOST}, which only this computer reaches.
  --data DIR      Where tables are kept. Default: ${usualDataFolder()}
  --origin URL    Lets pages of that origin connect too. May be repeated.
  --proxy         Takes each visitor's address from X-Forwarded-For.
  --limit NAME=N  Changes a limit, such as spectators=20. May be repeated.
  --no-tables     Serves the page alone, and stores nothing.
  --help          Prints this text.`;

function usualDataFolder() {
  const { XDG_DATA_HOME, APPDATA } = process.env;
  const usual = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(XDG_DATA_HOME || APPDATA || join(homeFolder(), usual), 'earshot-chess');
}

function homeFolder() {
  try {
    return homedir();
  } catch {
    // A container's user may have none.
    return '.';
  }
}

/** @param {string} text */
function readOrigin(text) {
  if (/^\s*https?:/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error(`--origin needs an address such as https://example.org, not "${text}".`);
}

/** @param {string} text */
function readLimit(text) {
  const [, given = '', digits] = /^\s*(\w+)\s*=\s*(\d+)\s*$/.exec(text) ?? [];
  const names = Object.keys(LIMITS);
  const name = names.find((known) => known.toLowerCase() === given.toLowerCase());
  if (!name) throw new Error(`--limit needs NAME=N, not "${text}". Names: ${names.join(', ')}.`);
  const isTimer = name === 'heartbeatSeconds' || name === 'graceSeconds';
  const lowest = MAY_BE_ZERO.includes(name) ? 0 : 1;
  const highest = isTimer ? HIGHEST_SECONDS : HIGHEST_LIMIT;
  if (Number(digits) >= lowest && Number(digits) <= highest) return [name, Number(digits)];
  throw new Error(`--limit ${name} needs a number from ${lowest} to ${highest}, not ${digits}.`);
}

/** @param {string} text */
function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(`--port needs a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

/**
 * Throws an Error with a readable message on a bad flag.
 * @param {string[]} words
 */
export function readFlags(words) {
  const uci = words[0] === 'uci';
  const salvage = words[0] === 'salvage';
  const { values } = parseArgs({
    args: words.slice(uci || salvage ? 1 : 0),
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      data: { type: 'string' },
      origin: { type: 'string', multiple: true },
      proxy: { type: 'boolean' },
      limit: { type: 'string', multiple: true },
      'no-tables': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { port, host = DEFAULT_HOST, help = false, data, origin = [], proxy, limit = [] } = values;
  // Node takes an empty host for every interface, which an unset shell variable must not open.
  if (host === '') throw new Error('--host needs a name or an address.');
  const tables = {
    data: resolve(data || usualDataFolder()),
    origins: origin.map(readOrigin),
    proxy,
    limits: Object.fromEntries(limit.map(readLimit)),
  };
  return {
    port: port === undefined ? undefined : readPort(port),
    host,
    help,
    uci,
    toSalvage: salvage ? tables.data : undefined,
    tables: values['no-tables'] ? undefined : tables,
  };
}
