/**
 * @import { Color } from '../../../wasm-bridge/types.js'
 * @typedef {import('./storage.js').TableRecord['seats']} Seats
 */

/** @type {Color[]} */
export const COLORS = ['white', 'black'];

/** @type {(color: Color) => Color} */
export const opposite = (color) => (color === 'white' ? 'black' : 'white');

/** @type {(seats: Seats, key: string | undefined) => import('../../online/messages.js').Place} */
export const placeOf = (seats, key) =>
  COLORS.find((color) => key && seats[color]?.key === key) ?? 'spectator';

/**
 * Null for a table that had both players before hosts were stored.
 * @param {Seats} seats
 */
export const hostOf = (seats) =>
  COLORS.find((color) => seats[color]?.isHost || !seats[opposite(color)]) ?? null;
