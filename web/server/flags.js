import { parseArgs } from 'node:util';

export const DEFAULT_PORT = 8064;
const DEFAULT_HOST = '127.0.0.1';
const HIGHEST_PORT = 65535;

export const USAGE = `Usage: earshot-chess [--port N] [--host H] [--data DIR]
       earshot-chess uci

Serves the Earshot Chess page and prints its address. With "uci", it is an engine for a chess GUI.

  --port N    The port; 0 takes any free one. Default: ${DEFAULT_PORT}, or a free one if it is in use.
  --host H    The address to listen on. Default: ${DEFAULT_HOST}, which only this computer reaches.
  --data DIR  Accepted and unused: the server stores nothing.
  --help      Prints this text.`;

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
  const { values } = parseArgs({
    args: words.slice(uci ? 1 : 0),
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      data: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { port, host = DEFAULT_HOST, help = false } = values;
  // Node takes an empty host for every interface, which an unset shell variable must not open.
  if (host === '') throw new Error('--host needs a name or an address.');
  return { port: port === undefined ? undefined : readPort(port), host, help, uci };
}
