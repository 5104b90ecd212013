import { SOUNDS } from '../../../web/audio/sounds.js';

/** The names of the sounds played since the notes were last taken, in order. */
export async function soundsHeard(player) {
  const pitches = (await player.notes()).map(({ pitch }) => pitch);
  const longestFirst = Object.entries(SOUNDS).sort((one, other) => other[1].length - one[1].length);
  const names = [];
  while (pitches.length > 0) {
    const [name, notes] = longestFirst.find(([, candidate]) =>
      candidate.every(({ pitch }, index) => pitch === pitches[index]),
    ) ?? ['unknown', [null]];
    names.push(name);
    pitches.splice(0, notes.length);
  }
  return names;
}

/** How often something has entered the live region. */
export async function timesSaid(player, pattern) {
  return (await player.spoken()).join(' ').match(new RegExp(pattern, 'g'))?.length ?? 0;
}
