// What a table adds to a game comes in parts, each of which is a `Custom`.

/**
 * @import { Color } from '../../wasm-bridge/types.js'
 * @import { Button, Outcome } from '../modes/types.js'
 * @import { FromServer, Guest, TableMessage, ToServer } from './messages.js'
 */

/**
 * What a custom is given of a stay at a table, once the server has given a place.
 * @typedef {object} Stay
 * @property {import('../app.js').App} app
 * @property {import('./venue.js').Venue} venue
 * @property {Guest} guest
 * @property {TableMessage} state The latest, kept up to date but for its snapshot.
 * @property {import('../modes/live-game.js').LiveGame} game
 * @property {(color: Color) => string} nameOf
 * @property {(message: ToServer) => Outcome} send Refuses while the connection is lost.
 * @property {(id: string, slots?: Record<string, string>, sound?: string) => void} say Of `online.`.
 * @property {(id: string, slots?: Record<string, string>) => string} refuse
 */

/**
 * @typedef {object} Custom
 * @property {Record<string, { perform: () => Outcome, isOffered: () => boolean }>} actions
 * @property {(message: FromServer) => void} [hear] After a `table`, the board is up to date.
 * @property {(events: import('../../wasm-bridge/types.js').GameEvent[]) => void} [watch]
 * @property {() => { shown: string, said: string } | null} [question] It waits for a yes or a no.
 * @property {(accept: boolean) => boolean} [answer] Gives whether the yes or no was for it.
 * @property {() => Button[]} [buttons]
 * @property {() => string} [warning] For the table's card.
 */

export {};
