// Puts an imported or a past game on the board. A string that is given back is a spoken refusal.
import { Replay } from '../modes/replay.js';
import { studyOf, using } from '../modes/study.js';

/** @import { App } from '../app.js' */

/**
 * @param {App} app
 * @param {import('../modes/study.js').Study} study
 */
export function replay({ starter, stack, narrator }, study) {
  const refusal = starter.enter((engine) =>
    stack.cover(new Replay(stack, engine, study)).introduce(),
  );
  return refusal && narrator.refuse(refusal);
}

/**
 * @param {App} app
 * @param {import('../storage/archive.js').Entry} entry
 */
export function replaySaved({ starter, stack, narrator, text }, entry) {
  const { save, started, flipped = false, fault = '' } = entry;
  if (save === null) return narrator.refuse(fault);
  const refusal = starter.enter((engine) =>
    using(engine.loadGame(save, { locale: text.locale }), (game) => {
      const { white, black } = game.view().seats;
      // At a table the board was last the way that the player had it.
      const side = { flipped: white.bot || (!black.bot && flipped) };
      stack.cover(new Replay(stack, game, { ...studyOf(game), started }, side)).introduce();
    }),
  );
  return refusal && narrator.refuse(refusal);
}
