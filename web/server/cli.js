#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { engines } from '../../package.json';
import { DEFAULT_PORT, USAGE, readFlags } from './flags.js';
import { startServer } from './server.js';
import { salvage } from './tables/salvage.js';
import { runUci } from './uci.js';

const EXIT_CANNOT_LISTEN = 1;
const EXIT_NOT_SALVAGED = 1;
const EXIT_BAD_FLAGS = 2;

/** @type {Record<string, string>} */
const LISTENING_FAULTS = {
  EADDRINUSE: 'The port is in use. Choose another with --port, or --port 0 for any free one.',
  EACCES: 'This user may not use that port. Choose another with --port.',
  EADDRNOTAVAIL: 'This computer does not have that address. Check --host.',
  ENOTFOUND: 'That host name is unknown. Check --host.',
};

/**
 * @param {string} host
 * @param {number | undefined} port Undefined when the user has no wish.
 * @param {import('./tables/service.js').TableOptions | undefined} tables
 */
async function listen(host, port, tables) {
  // The build puts this script among the page's files.
  const root = fileURLToPath(new URL('.', import.meta.url));
  try {
    return await startServer({ root, host, port: port ?? DEFAULT_PORT, tables });
  } catch (error) {
    const { code = '', message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (port === undefined && code === 'EADDRINUSE') return listen(host, 0, tables);
    const reason = LISTENING_FAULTS[code] ?? message;
    console.error(`Cannot listen on ${host}, port ${port ?? DEFAULT_PORT}. ${reason}`);
    return process.exit(EXIT_CANNOT_LISTEN);
  }
}

/** @param {string} folder */
async function runSalvage(folder) {
  try {
    const { saved, aside } = await salvage(folder);
    console.log(`Tables salvaged: ${saved}. The damaged database is now in ${aside}`);
  } catch (error) {
    console.error(`Nothing was salvaged. ${/** @type {Error} */ (error).message}`);
    process.exitCode = EXIT_NOT_SALVAGED;
  }
}

function flagsOrExit() {
  try {
    return readFlags(process.argv.slice(2));
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
    return process.exit(EXIT_BAD_FLAGS);
  }
}

const lowest = engines.node.replace('>=', '');
if (process.versions.node.localeCompare(lowest, 'en', { numeric: true }) < 0) {
  console.error(`Earshot Chess needs Node ${lowest} or later, and may fail on ${process.version}.`);
}

const { help, uci, toSalvage, host, port, tables } = flagsOrExit();
if (help) {
  console.log(USAGE);
} else if (uci) {
  runUci();
} else if (toSalvage) {
  await runSalvage(toSalvage);
} else {
  const { url, addresses, whyNoTables, close } = await listen(host, port, tables);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, close);
  if (whyNoTables) console.error(`There are no online tables. ${whyNoTables}`);
  const kept = tables && !whyNoTables ? `Online tables are kept in ${tables.data}\n` : '';
  const others = addresses.map((address) => `Other devices can use ${address}\n`).join('');
  console.log(`Earshot Chess is at ${url}\n${others}${kept}Press Control+C to stop.`);
}
