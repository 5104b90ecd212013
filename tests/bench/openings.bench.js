// Compares our names for the openings of people's games with Lichess's.
import { engine } from '../support/engine.js';
import { agreement, nameBothWays } from '../support/opening-reference.js';
import { ratedGames } from '../support/rated-games.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';
import { printTable, printTarget } from './support/report.js';

function measure() {
  const started = performance.now();
  engine.opening({ moves: ['e2e4'] });
  const firstCall = performance.now() - started;
  const named = nameBothWays(ratedGames('test'));
  const withVariation = named.filter(({ ours }) => ours.name.includes(':'));
  printTable(`Openings of ${named.length} games`, [
    ['What', 'Figure'],
    ['The whole code agrees, %', agreement(named, 3)],
    ['We name a variation too, %', (100 * withVariation.length) / named.length],
    ['The first call, which reads the table, ms', firstCall],
  ]);
  printTarget("The code's first two characters agree", agreement(named, 2), {
    unit: '%',
    atLeast: 90,
  });
}

if (NEEDS_SHARED_DATA.skip) console.log(`Skipped: ${NEEDS_SHARED_DATA.skip}.`);
else measure();
