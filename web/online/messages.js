// What a page and the server say to each other, as JSON. docs/hosting.md says what each means.

/**
 * @import { Color, GameOptions } from '../../wasm-bridge/types.js'
 * @typedef {import('../../wasm-bridge/types.js').Fact & { seq: number }} Fact `seq` is 1 for a
 *   game's first fact, and one more for each that counts.
 * @typedef {{ seq: number, save: string }} Snapshot A game after that many facts.
 * @typedef {Color | 'spectator'} Place
 * @typedef {{ white: boolean, black: boolean, watching: number }} Present
 * @typedef {{ token: string, name: string }} Guest The token is made by the page, which keeps it.
 */

/**
 * @typedef {({ type: 'create', options: GameOptions, color: Color | 'random' } & Guest)
 *   | ({ type: 'join', table: string } & Guest)
 *   | { type: 'fact', game: number, fact: Fact }
 *   | { type: 'rematch', game: number, accept: boolean }
 *   | { type: 'ping' }} ToServer
 */

/**
 * @typedef {object} TableMessage
 * @property {'table'} type
 * @property {string} table
 * @property {number} game 1, and one more for each rematch.
 * @property {Place} seat
 * @property {Snapshot} snapshot
 * @property {boolean} waiting The second seat is free, and the game has not begun.
 * @property {Present} present
 * @property {Color | null} rematch Who is offering one.
 */

/**
 * @typedef {'bad_message' | 'bad_option' | 'bad_fact' | 'no_table' | 'too_many_tables'
 *   | 'table_full' | 'too_fast' | 'storage'} RefusalCode
 */

/**
 * @typedef {TableMessage
 *   | { type: 'fact', fact: Fact }
 *   | { type: 'presence', event: 'joined' | 'left' | 'returned', seat: Place, name: string,
 *       present: Present }
 *   | { type: 'rematch', by: Color, accept: boolean }
 *   | { type: 'refused', code: RefusalCode, text: string }
 *   | { type: 'pong' }} FromServer
 */

export {};
