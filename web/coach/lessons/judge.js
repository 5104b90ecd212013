// Compares what the engine reported with a step's patterns. It knows no chess.
import slips from './slips.json' with { type: 'json' };

/**
 * @import { Game } from '../../../wasm-bridge/engine.js'
 * @import { Command, Reply } from '../../../wasm-bridge/types.js'
 * @typedef {Record<string, string | string[] | boolean | null | undefined>} Pattern
 * @typedef {Record<string, any>} Facts
 */

/** @type {Record<string, Pattern>} */
const SLIPS = slips;

/**
 * Each event's data under its type, with the view, and after a move what is then in danger.
 * @param {Game} game
 * @param {Command} command
 * @param {Reply} reply
 * @returns {Facts}
 */
export function factsOf(game, command, { events, view }) {
  const facts = Object.fromEntries(events.map(({ type, data }) => [type, data]));
  const [danger] = facts.move
    ? game.send({ type: 'ask', what: 'threats', more: true, by: facts.move.color }).events
    : [];
  return { ...facts, command, view, danger: danger?.data, dangerText: danger?.text };
}

/**
 * @param {Pattern} pattern
 * @param {Facts} facts
 */
export function matches(pattern, facts) {
  return Object.entries(pattern).every(([path, wanted]) => {
    /** @type {any[]} */
    let found = [facts];
    for (const name of path.split('.')) found = found.flatMap((fact) => fact[name] || []);
    if (wanted === null) return found.length === 0;
    if (wanted === true) return found.length > 0;
    return [wanted].flat().some((value) => found.includes(value));
  });
}

/**
 * @param {import('./course.js').Step} step
 * @param {Facts} facts
 * @returns {{ isSolved: boolean, slip?: string }} A slip names what was wrong with a move.
 */
export function judge(step, facts) {
  const slip = facts.move && step.slips?.find((name) => matches(SLIPS[name], facts));
  if (slip) return { isSolved: false, slip };
  if (matches(step.goal, facts)) return { isSolved: true };
  return { isSolved: false, slip: facts.move && step.miss };
}

/**
 * Tries each legal move in a copy of the game.
 * @param {import('./course.js').Step} step
 * @param {() => Game} copy
 * @param {import('../../../wasm-bridge/types.js').View} view
 * @returns {string | undefined} The words for the first move that solves the step.
 */
export function findAnswer(step, copy, { legal, turn }) {
  for (const move of legal) {
    const game = copy();
    /** @type {Command} */
    const command = { type: 'move', by: turn, text: move };
    const reply = game.send(command);
    const { isSolved } = judge(step, factsOf(game, command, reply));
    game.close();
    if (isSolved) return reply.events.find(({ type }) => type === 'move')?.text;
  }
  return undefined;
}
