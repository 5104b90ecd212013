// What travels between the boards of one game, and to and from the server: resolved facts.

/** @import { Color, Command, Reply, View } from '../../wasm-bridge/types.js' */

/**
 * @typedef {object} Fact
 * @property {number} seq 1 for a game's first fact, and one more for each that counts.
 * @property {'move' | 'timeUp' | 'offerDraw' | 'claimDraw' | 'resign' | 'requestUndo' | 'answer'
 *   | 'importFen' | 'requestHints'} type
 * @property {Color} by
 * @property {string} [move] In UCI, for `move` and `timeUp`.
 * @property {number} [plies]
 * @property {boolean} [accept]
 * @property {string} [fen]
 */

/** @typedef {{ seq: number, save: string }} Snapshot A game after that many facts. */

/**
 * The commands that are facts as they stand, each with its one field if it has any.
 * @type {Map<string, 'plies' | 'accept' | 'fen' | null>}
 */
const PLAIN = new Map([
  ['offerDraw', null],
  ['claimDraw', null],
  ['resign', null],
  ['requestHints', null],
  ['requestUndo', 'plies'],
  ['answer', 'accept'],
  ['importFen', 'fen'],
]);

/** @param {any} source A plain command or fact. */
function plainCopy(source) {
  const field = PLAIN.get(source.type);
  return { type: source.type, by: source.by, ...(field && { [field]: source[field] }) };
}

/**
 * What the other boards must be told of a command, or null if it concerns only its own.
 * @param {Command} command
 * @param {Pick<Reply, 'ok' | 'events'>} reply
 * @returns {Omit<Fact, 'seq'> | null}
 */
export function factOf(command, { ok, events }) {
  const played = events.find(({ type }) => type === 'move')?.data;
  const type = events[0]?.type === 'timeUp' ? 'timeUp' : 'move';
  if (played) return { type, by: played.color, move: played.move };
  return ok && PLAIN.has(command.type) ? plainCopy(command) : null;
}

/**
 * The command that makes a fact happen, or null if it cannot be one of this game.
 * @param {Fact} fact
 * @param {Pick<View, 'legal' | 'deadline'>} view
 * @returns {Command | null}
 */
export function commandOf(fact, { legal, deadline }) {
  const { type, by, move = '' } = fact;
  if (PLAIN.has(type)) return plainCopy(fact);
  if (!legal.includes(move)) return null;
  if (type === 'move') return { type, by, text: move };
  return type === 'timeUp' && deadline !== null ? { type: 'tick', now: deadline, move } : null;
}
