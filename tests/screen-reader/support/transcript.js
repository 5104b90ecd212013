// Narrow enough to leave out the moves that a refusal suggests.
const MOVE = /(?:moves? \w+|castles? [^.,]+, king) from ([A-H][1-8]) to ([A-H][1-8])/g;

/** The moves that a transcript announces, in order, as `e2e4`. */
export function movesIn(transcript) {
  return [...transcript.matchAll(MOVE)].map(([, from, to]) => (from + to).toLowerCase());
}

export function timesSaid(transcript, sentence) {
  return transcript.split(sentence).length - 1;
}
