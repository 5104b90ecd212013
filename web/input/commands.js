import { ACTIONS, actionNamed, namesOf } from './actions.js';

/** @import { Action } from './actions.js' */

/**
 * Dictation adds capitals, commas, curly apostrophes and a final mark.
 * @param {string} typed
 * @param {Record<string, string>} spelling
 */
export function plainWords(typed, spelling) {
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
        (takes || !rest) && phrases[id]?.some((phrase) => wordsOf(phrase).join('') === start),
    );
    if (action) return { action, rest };
  }
  return null;
}

/** Lichess's blind mode has these. Its `b`, and `p` before a square, could be moves here. */
const HABITS = /** @type {const} */ ([
  [/^l$/, 'lastMove'],
  [/^c$/, 'time'],
  [/^o$/, 'status'],
  [/^p a$/, 'readBoard'],
  [/^p$/, 'myPieces'],
  [/^p (\D+)$/, 'whereAre'],
  [/^s (\d)$/, 'rank'],
  [/^s ([a-h])$/, 'file'],
]);

/**
 * @param {string} typed
 * @returns {ReturnType<typeof readCommand>}
 */
function readHabit(typed) {
  const words = plainWords(typed, {}).join(' ');
  for (const [pattern, id] of HABITS) {
    const found = pattern.exec(words);
    if (found) return { action: actionNamed(id), rest: found[1] ?? '' };
  }
  return null;
}

/**
 * The name of an action is also a way to type it.
 * @param {import('../support/text.js').Text} text
 */
export const phrasesOf = (text) =>
  Object.fromEntries(ACTIONS.map(({ id }) => [id, [...text.commands[id], text(`action.${id}`)]]));

/**
 * The action that typed words mean on this board, where a button's label comes first.
 * @param {import('../support/text.js').Text} text
 * @param {import('../modes/types.js').Button[]} buttons
 * @param {string} typed
 */
export function readTyped(text, buttons, typed) {
  const spelling = text.engineCatalogue?.spelling;
  const labels = Object.fromEntries(buttons.map(namesOf).map(([id, label]) => [id, [text(label)]]));
  return (
    readCommand(labels, typed, spelling) ??
    readCommand(phrasesOf(text), typed, spelling) ??
    readHabit(typed)
  );
}

/**
 * What to type for an action, as the help shows it.
 * @param {import('../support/text.js').Text} text
 * @param {Action} action
 */
export function exampleCommand(text, { id, takes }) {
  const [words] = text.commands[id];
  return takes && takes !== 'move' ? text(`command.example.${takes}`, { words }) : words;
}
