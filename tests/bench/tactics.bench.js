import { engine } from '../support/engine.js';
import { isBestMove, readEpd } from '../support/epd.js';
import { NEEDS_SHARED_DATA, sharedLines } from '../support/shared-data.js';
import { printTarget } from './support/report.js';

const MILLISECONDS = 300;

if (NEEDS_SHARED_DATA.skip) {
  console.log(`\nTactics were not measured: ${NEEDS_SHARED_DATA.skip}.`);
} else {
  const positions = readEpd(sharedLines('tactics/wac.epd').join('\n'));
  const missed = positions.filter((position) => {
    const { move } = engine.search({ fen: position.fen, ms: MILLISECONDS, seed: 0 });
    return !isBestMove(engine, position, move);
  });
  const names = missed.map(({ id }) => id.join(' ').replaceAll('"', ''));
  console.log(
    `\nWin at Chess, ${MILLISECONDS} ms a position. Missed: ${names.join(' ') || 'none'}`,
  );
  printTarget('Solved', positions.length - missed.length, {
    unit: `of ${positions.length}`,
    atLeast: 280,
  });
}
