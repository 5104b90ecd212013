import { Failure } from './failure.js';

/**
 * The items that are named on the command line, or all when none is.
 * @template {{ name: string }} Item
 * @param {string} kind What the items are, for the message about a wrong name.
 * @param {Item[]} items
 */
export function chosenByName(kind, items, words = process.argv.slice(2)) {
  const names = items.map(({ name }) => name);
  const unknown = words.find((word) => !names.includes(word));
  if (unknown !== undefined) {
    throw new Failure(`There is no ${kind} "${unknown}". Choose from: ${names.join(', ')}.`);
  }
  return items.filter(({ name }) => words.length === 0 || words.includes(name));
}
