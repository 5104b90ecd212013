import { html, svg } from '../support/dom.js';

/**
 * @import { Review as Findings } from '../../wasm-bridge/types.js'
 * @import { Text } from '../support/text.js'
 */

const WIDTH = 300;
const HEIGHT = 70;
/** White's chances at which the standing changes its name. */
const BANDS = [20, 40, 60, 80];

/**
 * White's winning chances, move by move, with a dot at each key moment.
 * @param {Text} text
 * @param {Findings} findings
 * @param {(ply: number) => void} onPick
 */
export function drawGraph(text, { moves, moments, startChances }, onPick) {
  const first = moves[0].ply;
  const x = (/** @type {number} */ played) => (played / moves.length) * WIDTH;
  const y = (/** @type {number} */ chances) => HEIGHT * (1 - chances / 100);
  const course = [startChances, ...moves.map(({ chances }) => chances)];
  const points = course.map((chances, played) => `${x(played)},${y(chances)}`);
  const cursor = svg('rect', { class: 'cursor', width: 2, height: HEIGHT });
  const element = svg(
    'svg',
    { class: 'graph', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img' },
    svg('rect', { class: 'black', width: WIDTH, height: HEIGHT }),
    svg('polygon', {
      class: 'white',
      points: `0,${HEIGHT} ${points.join(' ')} ${WIDTH},${HEIGHT}`,
    }),
    svg('line', { x2: WIDTH, y1: y(50), y2: y(50) }),
    cursor,
    ...moments
      .map((ply) => ply - first + 1)
      .map((played) => svg('circle', { cx: x(played), cy: y(course[played]), r: 4 })),
  );
  element.setAttribute('aria-label', text('review.graph'));
  element.addEventListener('click', (event) => {
    const { left, width } = element.getBoundingClientRect();
    const played = Math.round(((event.clientX - left) / width) * moves.length);
    onPick(first + Math.max(1, Math.min(played, moves.length)) - 1);
  });
  /** @param {number} ply */
  const point = (ply) =>
    cursor.setAttribute('x', String(Math.max(0, Math.min(x(ply - first + 1), WIDTH)) - 1));
  return { element, point };
}

/**
 * The same for the ear: the stretches of the game in which the standing keeps its name.
 * @param {Text} text
 * @param {Findings} findings
 */
export function describeCourse(text, { moves }) {
  /** @type {{ first: number, last: number, band: number }[]} */
  const stretches = [];
  // A move's number stands for the position once both have played it.
  const chancesByNumber = new Map(moves.map(({ number, chances }) => [number, chances]));
  for (const [number, chances] of chancesByNumber) {
    const band = BANDS.filter((edge) => chances >= edge).length;
    const current = stretches.at(-1);
    if (current?.band === band) current.last = number;
    else stretches.push({ first: number, last: number, band });
  }
  const items = stretches.map(({ first, last, band }) => {
    const slots = { first, last, standing: text(`review.standing.${band}`) };
    return html('li', {}, text(first === last ? 'review.point' : 'review.span', slots));
  });
  return html('details', {}, html('summary', {}, text('review.course')), html('ul', {}, ...items));
}
