// What the tables need of a store. sqlite-storage.js is one.

/**
 * @import { Color, GameOptions, View } from '../../../wasm-bridge/types.js'
 * @import { Person } from './requests.js'
 */

/**
 * @typedef {object} TableRecord All that there is to know of a table.
 * @property {string} id
 * @property {GameOptions} options For each of its games.
 * @property {Record<Color, Person | null>} seats
 * @property {number} game
 * @property {number} seq How many facts the game has had.
 * @property {string} save The game, but for `moves`.
 * @property {string} moves Those since the save, each as `UCI` or `UCI:CLOCK`, and a space.
 * @property {Color | null} rematch Who is offering one.
 * @property {TableState | null} state Null if the table was last written in format 1.
 */

/**
 * @typedef {object} TableState What is known without loading the game. Times are in uptime.
 * @property {Color} turn
 * @property {View['end']} end
 * @property {Color | null} winner
 * @property {number} at When this was written.
 * @property {boolean} isRunning Whether the game's time ran on from then.
 * @property {Record<Color, number | null>} away Since when, or null for a player who was there.
 * @property {number} since When a timed game began, or the turn of an untimed one.
 * @property {string[]} [freed] The keys of those whose seat the host has freed.
 */

/**
 * @typedef {object} Storage
 * @property {() => number} count
 * @property {(id: string) => TableRecord | undefined} read
 * @property {(record: TableRecord, isMoveOnly?: boolean) => Promise<void>} write Resolves once the
 *   record is durable. If it rejects, the earlier record stands. `isMoveOnly` says that only `seq`,
 *   `moves` and `state` have changed.
 * @property {(time: number, isInUse: (id: string) => boolean) => string[]} expire Deletes tables that
 *   were last written before that time, in milliseconds since 1970, and gives their ids.
 * @property {number} began The uptime at which this run of the server began.
 * @property {(uptime: number) => void} mark Notes that this run has lasted until then, if it can.
 * @property {(uptime: number) => number | undefined} endOfRun The last that is known of the run which
 *   had that moment.
 * @property {() => boolean} isSound False from a failed change of a table until one succeeds.
 * @property {() => void} close
 */

export {};
