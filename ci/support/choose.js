import { Failure } from './failure.js';

/**
 * The names given on the command line, or every name when none is.
 * @param {string} kind What the names are, for the message about a wrong one.
 * @param {string[]} names
 * @param {string[]} [words]
 */
export function chosenFrom(kind, names, words = process.argv.slice(2)) {
  const unknown = words.find((word) => !names.includes(word));
  if (unknown !== undefined) {
    throw new Failure(`There is no ${kind} "${unknown}". Choose from: ${names.join(', ')}.`);
  }
  return words.length > 0 ? words : names;
}

/**
 * The items that are named on the command line, or all when none is.
 * @template {{ name: string }} Item
 * @param {string} kind
 * @param {Item[]} items
 * @param {string[]} [words]
 */
export function chosenByName(kind, items, words) {
  const names = items.map(({ name }) => name);
  const chosen = chosenFrom(kind, names, words);
  return items.filter(({ name }) => chosen.includes(name));
}
