// What the tables need of a store. sqlite-storage.js is one.

/**
 * @import { Color, GameOptions } from '../../../wasm-bridge/types.js'
 * @import { Person } from './requests.js'
 */

/**
 * @typedef {object} TableRecord All that there is to know of a table.
 * @property {string} id
 * @property {GameOptions} options For each of its games.
 * @property {Record<Color, Person | null>} seats
 * @property {number} game
 * @property {number} seq
 * @property {string} save The game after that many facts.
 * @property {Color | null} rematch Who is offering one.
 */

/**
 * @typedef {object} Storage
 * @property {() => number} count
 * @property {(id: string) => TableRecord | undefined} read
 * @property {(record: TableRecord) => Promise<void>} write Resolves once the record is durable. If
 *   it rejects, the earlier record stands.
 * @property {(time: number, isInUse: (id: string) => boolean) => void} expire Deletes tables that
 *   were last written before that time, in milliseconds since 1970.
 * @property {() => boolean} isSound False while the latest change has failed.
 * @property {() => void} close
 */

export {};
