// What a page and the server say to each other, as JSON. docs/hosting.md says what each means.

/** A page that names none speaks the first, which has nothing that is marked "2" below. */
export const PROTOCOL = 2;
/** All that players can say to each other. Each page has them in its own language. */
export const PHRASES = /** @type {const} */ ([
  'hello',
  'goodLuck',
  'wellPlayed',
  'goodGame',
  'thanks',
  'backSoon',
  'mustGo',
]);
/** The most tables that one `list` may name. */
export const MOST_LISTED = 50;

/**
 * @import { Color, GameOptions, View } from '../../wasm-bridge/types.js'
 * @typedef {import('../../wasm-bridge/types.js').Fact & { seq: number }} Fact `seq` is 1 for a
 *   game's first fact, and one more for each that counts.
 * @typedef {{ seq: number, save: string }} Snapshot A game after that many facts.
 * @typedef {Color | 'spectator'} Place
 * @typedef {{ white: boolean, black: boolean, watching: number }} Present
 * @typedef {{ token: string, name: string }} Guest The token is made by the page, which keeps it.
 * @typedef {typeof PHRASES[number]} Phrase
 */

/**
 * What `server.json` holds. `addresses` are those of the page as other devices reach it, the likeliest
 * first. Only a page that was opened by a loopback address gets them, and only if there are any.
 * @typedef {{ tables: boolean, addresses?: string[] }} ServerReport
 */

/**
 * In 2, an abandoned game is claimed with the fact `{ type: 'abandon', by, draw? }`.
 * A `join` with `takesSeat: false` gives an unknown token a place to watch, even if a seat is free.
 * @typedef {({ type: 'create', protocol?: number, options: GameOptions, color: Color | 'random' }
 *     & Guest)
 *   | ({ type: 'join', protocol?: number, table: string, takesSeat?: boolean } & Guest)
 *   | { type: 'fact', game: number, fact: Fact }
 *   | { type: 'rematch', game: number, accept: boolean }
 *   | { type: 'ping' }
 *   | ListRequest | FreeSeat | StartClock | { type: 'phrase', id: Phrase }} ToServer
 */

/**
 * 2. Asks after tables without being at them. It needs no `join`, and keeps the connection open. The
 * answer is one `list` with them all, in order. Then each change comes as a `list` of that table
 * alone, until another request takes this one's place.
 * @typedef {{ type: 'list', tables: { table: string, token: string }[] }} ListRequest
 */

/**
 * 2. The host, before the first move, takes the other seat from whoever has it. All get `freed`, then
 * `table` with `waiting`, the same `game` and a `seq` of 0. That token only watches from then on.
 * @typedef {{ type: 'freeSeat', game: number }} FreeSeat
 */

/**
 * 2. The yes to a table's `asking`: the absent player's time starts after `graceSeconds`. A no needs
 * no message, and the yes can come at any time.
 * @typedef {{ type: 'startClock', game: number }} StartClock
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
 * @property {Color | null} [host] 2. Who opened the table, if that is known.
 * @property {boolean} [stopped] 2. The timer or clock stands, whatever the snapshot says: for a player
 *   who is away, or for a disk that fails. Another `table` comes when that changes.
 * @property {boolean} [asking] 2. The time of the absent player to move stands until this player
 *   sends `startClock`. Another `table` comes when that changes.
 * @property {number | null} [claimIn] 2. As in `Absence`.
 */

/**
 * 2. To a player: the milliseconds until the game may be claimed as abandoned, or null if no such time
 * is running. It comes when that starts or stops, and again with 0 when the time has come, so a page
 * needs no timer.
 * @typedef {{ type: 'absence', claimIn: number | null }} Absence
 */

/**
 * 2. A table as one token sees it. `gone` is for good, and `unknown` means that it could not be read.
 * @typedef {{ table: string, state: 'gone' | 'unknown' } | {
 *   table: string,
 *   state: 'waiting' | 'playing' | 'ended',
 *   seat: Place,
 *   names: Record<Color, string | null>,
 *   game: number,
 *   seq: number,
 *   turn: Color,
 *   end: View['end'],
 *   winner: Color | null,
 *   rematch: Color | null,
 * }} Summary A name is null for a free seat, and empty for a player who gave none.
 */

/**
 * `not_abandoned` answers a claim that is too early, `cannot_free` a `freeSeat` that is not the host's
 * or is too late, and `too_chatty` a phrase too many. Those three are in 2 only.
 * @typedef {'bad_message' | 'bad_option' | 'bad_fact' | 'no_table' | 'too_many_tables'
 *   | 'table_full' | 'too_fast' | 'storage' | 'not_abandoned' | 'cannot_free' | 'too_chatty'
 * } RefusalCode
 */

/**
 * A phrase goes to its sender too. `freed` has the seat and the name of whoever lost it.
 * @typedef {TableMessage
 *   | { type: 'fact', fact: Fact }
 *   | { type: 'presence', event: 'joined' | 'left' | 'returned', seat: Place, name: string,
 *       present: Present }
 *   | { type: 'rematch', by: Color, accept: boolean }
 *   | { type: 'refused', code: RefusalCode, text: string }
 *   | { type: 'pong' }
 *   | Absence
 *   | { type: 'list', tables: Summary[] }
 *   | { type: 'freed', seat: Color, name: string }
 *   | { type: 'phrase', by: Color, id: Phrase }} FromServer
 */
