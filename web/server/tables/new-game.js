import { randomInt } from 'node:crypto';
import { Refusal } from './refusal.js';

/** @import { TableRecord } from './storage.js' */

const SEEDS = 2 ** 47;

/**
 * A table's record with a game at its start. Throws a Refusal if the engine will not have it.
 * @param {import('./referee.js').Services} services
 * @param {Pick<TableRecord, 'id' | 'options' | 'seats' | 'game'>} table
 * @returns {TableRecord}
 */
export function withNewGame({ engine }, { id, options, seats, game }) {
  // The seed chooses the start, which must not change when the second player sits down.
  if (options.variant === 'chess960') options = { seed: randomInt(SEEDS), ...options };
  const names = { white: seats.white?.name || undefined, black: seats.black?.name || undefined };
  const strictEndings = Object.values(seats).every((person) => !person || person.protocol);
  let session;
  try {
    session = engine.newGame({ ...options, ...names, strictEndings });
    const save = session.save();
    return { id, options, seats, game, seq: 0, save, moves: '', rematch: null, state: null };
  } catch (error) {
    throw new Refusal('bad_option', /** @type {Error} */ (error).message);
  } finally {
    session?.close();
  }
}

/**
 * The players change colours, and each keeps their own time. A Chess960 start is played twice, so that
 * both have it from both sides.
 * @param {TableRecord} record
 */
export function rematchOf({ options: before, seats: { white, black }, game }) {
  const options = { ...before };
  const { clock } = before;
  if (clock?.blackSeconds)
    options.clock = { ...clock, seconds: clock.blackSeconds, blackSeconds: clock.seconds };
  if (game % 2 === 0) delete options.seed;
  return { options, seats: { white: black, black: white }, game: game + 1 };
}
