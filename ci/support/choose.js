import { Failure } from './failure.js';

/**
 * The names given on the command line, or every name when none is.
 * @param {string} kind What the names are, for the message about a wrong one.
 * @param {string[]} names
 */
export function chosenFrom(kind, names) {
  const words = process.argv.slice(2);
  const unknown = words.find((word) => !names.includes(word));
  if (unknown !== undefined) {
    throw new Failure(`There is no ${kind} "${unknown}". Choose from: ${names.join(', ')}.`);
  }
  return words.length > 0 ? words : names;
}
