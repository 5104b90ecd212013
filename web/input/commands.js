import { ACTIONS } from './actions.js';

/** @import { Action } from './actions.js' */

/**
 * Dictation adds capitals, commas, curly apostrophes and a final mark.
 * @param {string} typed
 * @param {Record<string, string>} spelling
 */
function plainWords(typed, spelling) {
  const letters = [...typed.normalize().toLowerCase().replace(/['’]/g, '')];
  const plain = letters.map((letter) => spelling[letter] ?? letter).join('');
  return plain.split(/[\s.,:!?]+/).filter(Boolean);
}

/**
 * Finds the action that typed words ask for. Only one that takes a place or a piece may have more
 * words after its own, so that no move is mistaken for a command.
 * @param {Record<string, string[]>} phrases By action.
 * @param {string} typed
 * @param {Record<string, string>} [spelling] The language's letters without accents, in one script.
 * @returns {{ action: Action, rest: string } | null}
 */
export function readCommand(phrases, typed, spelling = {}) {
  const wordsOf = (/** @type {string} */ phrase) => plainWords(phrase, spelling);
  const words = wordsOf(typed);
  for (let length = words.length; length > 0; length -= 1) {
    // Joined, because dictation writes both "scratch board" and "scratchboard".
    const start = words.slice(0, length).join('');
    const rest = words.slice(length).join(' ');
    const action = ACTIONS.find(
      ({ id, takes }) =>
        (takes || !rest) && phrases[id].some((phrase) => wordsOf(phrase).join('') === start),
    );
    if (action) return { action, rest };
  }
  return null;
}

/**
 * What to type for an action, as the help shows it.
 * @param {import('../support/text.js').Text} text
 * @param {Action} action
 */
export function exampleCommand(text, { id, takes }) {
  const [words] = text.commands[id];
  return takes ? text(`command.example.${takes}`, { words }) : words;
}
