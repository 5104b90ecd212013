const MOST_CHARACTERS = 1000;
/** Four ranks or more, after any quotes or the word FEN. A date or a drawn result has too few. */
const BOARD_FIRST = /^[^\w{;%]*(fen\W*)?[^\s/]+(\/[^\s/]+){3}/i;
/** A tag with more after it, or another board on a later line. */
const GOES_ON = /^\[.*\]\s*\S|\/.*[\r\n][^]*\/.*\/.*\//;

/**
 * Whether a text is meant as one FEN. The engine judges whether it is a good one, or empty.
 * @param {string} text
 */
export function isPosition(text) {
  const bare = text.trim();
  return !bare || (bare.length < MOST_CHARACTERS && BOARD_FIRST.test(bare) && !GOES_ON.test(bare));
}
