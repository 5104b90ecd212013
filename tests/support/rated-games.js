// People's games from Lichess, with both ratings.
import { seededRandom } from './random.js';
import { sharedLines } from './shared-data.js';

export const BANDS = [
  [800, 1200],
  [1300, 1700],
  [1800, 2200],
];
const OPENING_PLIES = 10;

/** @param {'train' | 'test'} part */
export function ratedGames(part) {
  return sharedLines(`games/rated-${part}.tsv`)
    .slice(1)
    .map((line) => line.split('\t'))
    .map(([white, black, speed, , moves]) => ({
      ratings: [Number(white), Number(black)],
      isBullet: speed.includes('bullet'),
      moves: moves.split(' '),
    }));
}

/** A seeded sample of the moves that people in a band made after move 5, outside bullet. */
export function sampleChoices(games, [least, most], count) {
  const all = games
    .filter(({ isBullet }) => !isBullet)
    .flatMap(({ ratings, moves }) =>
      moves.map((_, ply) => ({ game: moves, ply, rating: ratings[ply % 2] })).slice(OPENING_PLIES),
    )
    .filter(({ rating }) => rating >= least && rating <= most);
  const random = seededRandom(least);
  return Array.from({ length: Math.min(count, all.length) }, (_, taken) => {
    const index = taken + random.below(all.length - taken);
    const { game, ply, rating } = all[index];
    all[index] = all[taken];
    return { moves: game.slice(0, ply), played: game[ply], rating };
  });
}
