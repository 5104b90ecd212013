/**
 * @import { View } from '../../wasm-bridge/types.js'
 * @import { Text } from '../support/text.js'
 */

/**
 * Whose turn it is, or how the game ended, in one sentence.
 * @param {Text} text
 * @param {View} view
 * @param {string | null} person The colour that is spoken to as "you".
 */
export function summarize(text, { end, winner, turn, seats }, person) {
  if (end && !winner) return text(`result.${end}`);
  const color = winner ?? turn;
  const { name } = seats[color];
  const isListener = color === person;
  if (end) return text(`result.${end}.${isListener ? 'you' : 'named'}`, { name });
  if (isListener) return text(`turn.you.${color}`);
  // "White to move, with white" would say the same thing twice.
  return text(name === text(`color.${color}`) ? `turn.${color}` : `turn.named.${color}`, { name });
}
