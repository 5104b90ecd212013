// What the element tells the page around it. docs/embedding.md lists the events.

/** @typedef {(type: string, detail: object) => boolean} Emit False if a listener cancelled it. */

/** What a host may do in the board's place. */
export const CANCELABLE = ['speech', 'sound'];

/** @type {Record<string, string>} By the type of the engine's event. */
const REPORTED = {
  start: 'start',
  resumed: 'start',
  move: 'move',
  undone: 'position',
  imported: 'position',
  caughtUp: 'position',
  end: 'end',
};

/**
 * @param {Element} element
 * @returns {Emit}
 */
export const emitFrom = (element) => (type, detail) =>
  element.dispatchEvent(
    new CustomEvent(`earshot-${type}`, {
      detail,
      bubbles: true,
      cancelable: CANCELABLE.includes(type),
    }),
  );

/**
 * Reports the real game, and nothing of the scratch board or a replay.
 * @param {import('../app.js').App} app
 */
export function reportGame({ stack, emit }) {
  stack.watchers.add((events, { view: { fen, turn, moves, seats, result } }) => {
    const game = { fen, turn, moves, seats, result };
    for (const { type, data } of events) {
      if (!REPORTED[type]) continue;
      const facts = REPORTED[type] === 'start' ? { resumed: type === 'resumed' } : data;
      emit(REPORTED[type], structuredClone({ ...facts, ...game }));
    }
  });
}
