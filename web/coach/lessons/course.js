import course from './course.json' with { type: 'json' };

/**
 * docs/lessons.md says what each member means.
 * @typedef {object} Step
 * @property {string} id
 * @property {string} [fen]
 * @property {string[]} [moves]
 * @property {Partial<import('../../../wasm-bridge/types.js').Rules>} [rules]
 * @property {boolean} [read]
 * @property {string} [square]
 * @property {string} [button]
 * @property {import('./judge.js').Pattern} goal
 * @property {string[]} [slips]
 * @property {string} [miss]
 * @property {string} [reply]
 * @property {boolean} [playOut]
 */

/** @typedef {{ id: string, group: string, steps: Step[] }} Lesson */

/** In the order in which they are taught. The tour comes first. */
export const LESSONS = /** @type {Lesson[]} */ (course);
