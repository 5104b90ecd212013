// The players of a match, from descriptions such as "level=3" or "uci=stockfish,ms=100".
import { UciProcess } from '../uci-process.js';

/** @import { Engine } from '../../../wasm-bridge/engine.js' */
/** @import { View } from '../../../wasm-bridge/types.js' */

/**
 * @typedef {object} Player
 * @property {() => Promise<void>} newGame
 * @property {(view: View, seed: number) => Promise<{ move: string | null, score: number }>} choose
 * @property {() => void} close
 */

const LIMITS = ['level', 'rating', 'nodes', 'ms'];
const IDLE = { async newGame() {}, close() {} };

/** @returns {Player} */
function randomPlayer() {
  return {
    ...IDLE,
    async choose({ legal, moves }, seed) {
      let mixed = Math.imul(seed, 0x9e3779b1) + moves.length;
      for (const shift of [16, 13, 16]) mixed = Math.imul(mixed ^ (mixed >>> shift), 0x2c1b3c6d);
      return { move: legal[Math.floor(((mixed >>> 0) / 2 ** 32) * legal.length)], score: 0 };
    },
  };
}

/**
 * @param {Engine} engine
 * @param {Record<string, string>} settings
 * @returns {Player}
 */
function modulePlayer(engine, settings) {
  const unknown = Object.keys(settings).find((name) => !LIMITS.includes(name));
  if (unknown !== undefined)
    throw new Error(`"${unknown}" is not level, rating, nodes, ms, uci or random.`);
  const limits = Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [name, Number(value)]),
  );
  return {
    ...IDLE,
    choose: async ({ startFen, moves }, seed) =>
      engine.search({ fen: startFen, moves, seed, ...limits }),
  };
}

/**
 * @param {Record<string, string>} settings Whatever is not a limit is a UCI option.
 * @returns {Player}
 */
function uciPlayer({ uci, ms, nodes, ...options }) {
  if (!ms && !nodes) throw new Error(`${uci} needs ms or nodes.`);
  const engine = new UciProcess(uci.split(' '));
  const go = `go${ms ? ` movetime ${ms}` : ''}${nodes ? ` nodes ${nodes}` : ''}`;
  engine.send('uci');
  if (options.UCI_Elo) engine.send('setoption name UCI_LimitStrength value true');
  for (const [name, value] of Object.entries(options))
    engine.send(`setoption name ${name} value ${value}`);
  return {
    async newGame() {
      engine.send('ucinewgame\nisready');
      await engine.readUntil(/^readyok/);
    },
    choose({ startFen, moves }) {
      engine.send(`position fen ${startFen} moves ${moves.join(' ')}\n${go}`);
      return engine.readSearch();
    },
    close: () => engine.close(),
  };
}

/**
 * @param {Engine} engine
 * @param {string} description
 */
export function createPlayer(engine, description) {
  if (description === 'random') return randomPlayer();
  const settings = Object.fromEntries(description.split(',').map((setting) => setting.split('=')));
  return settings.uci ? uciPlayer(settings) : modulePlayer(engine, settings);
}
