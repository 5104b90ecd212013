import { svg, uniqueId } from '../support/dom.js';

/** @import { Color, Piece } from '../../wasm-bridge/types.js' */

/**
 * Completes a shape from its right half, as a lathe would. Points are absolute and written `x,y`.
 * @param {string} half
 */
const turned = (half) => half + half.replace(/([\d.]+),/g, '-$1,');

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
const ball = (x, y, radius) =>
  `M${x - radius},${y}a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0`;

/**
 * A band with round ends: a collar, or a step of the base.
 * @param {number} top
 * @param {number} reach Half the width of its straight part.
 * @param {number} height
 */
const ring = (top, reach, height) =>
  `M${-reach},${top}H${reach}a1,1 0 0 1 0,${height}H${-reach}a1,1 0 0 1 0,${-height}`;

const BASE = [ring(75, 19, 7), turned('M0,81 L22,81 Q29,81 29,87 L29,90 L0,90')];

/**
 * Parts are painted in order, then the engraved lines. The box is 100 by 100, with x = 0 central.
 * @type {Record<Piece, { parts: string[], lines?: string }>}
 */
const SHAPES = {
  pawn: {
    parts: [
      turned('M0,50 L7,50 C7,64 11,74 19,81 L0,81'),
      turned('M0,81 L17,81 Q24,81 24,87 L24,90 L0,90'),
      ball(0, 35, 12.5),
      ring(46, 11, 6.5),
    ],
  },
  knight: {
    parts: [
      'M-4,19 L1,9 L7,21 Z',
      'M-18,76 C-18,63 -5,59 -1,42 C-5,50 -14,51 -18,54 C-21,57 -22,61 -27,60 C-32,59 -36,55 -35,50 C-31,43 -25,37 -22,29 C-20,25 -16,22 -13,20 L-12,9 L-3,18 C17,17 29,35 27,56 C26,64 23,70 21,76 Z',
      ...BASE,
    ],
    lines: `M4,25 C17,30 22,47 17,68 M-29,50 l1,-1.5 ${ball(-14, 33, 1.2)}`,
  },
  bishop: {
    parts: [
      turned('M0,58 L8,58 C8,66 11,72 17,76 L0,76'),
      turned('M0,17 C9,24 18,33 18,43 C18,50 13,54 9,56 L0,56'),
      ball(0, 13.5, 4.8),
      ring(55, 13, 6.5),
      ...BASE,
    ],
    lines: 'M8,30 L-1,43',
  },
  rook: {
    parts: [
      turned('M0,38 L14,38 C14,54 15,66 19,76 L0,76'),
      turned('M0,17 L6,17 L6,25 L13,25 L13,17 L24,17 L23,32 Q21,37 15,39 L0,39'),
      ring(37, 15, 6),
      ...BASE,
    ],
  },
  queen: {
    parts: [
      turned('M0,64 L14,64 Q14,71 19,76 L0,76'),
      turned('M0,16 L7.5,43 L18,20 L19,45 L34,30 C29,43 21,53 17,62 L0,62'),
      ball(0, 13, 4.8) + ball(18.5, 18, 4.4) + ball(-18.5, 18, 4.4),
      ball(34.5, 28, 4.4) + ball(-34.5, 28, 4.4),
      ring(60, 17, 6.5),
      ...BASE,
    ],
  },
  king: {
    parts: [
      turned('M0,5 L3.5,5 L3.5,11 L10,11 L10,18 L3.5,18 L3.5,29 L0,29'),
      turned('M0,64 L14,64 Q14,71 19,76 L0,76'),
      turned('M0,38 C8,29 20,27 27,32 C37,41 26,52 18,62 L0,62'),
      turned('M0,26 C6,26 9,30 9,36 C9,44 5,52 4,62 L0,62'),
      ring(60, 17, 6.5),
      ...BASE,
    ],
  },
};

/**
 * A picture for the eye only. The style sheet gives it its colours.
 * @param {Color} color
 * @param {Piece} piece
 */
export function drawPiece(color, piece) {
  const { parts, lines } = SHAPES[piece];
  const shading = uniqueId();
  const picture = svg(
    'svg',
    { class: `piece ${color}`, viewBox: '-50 0 100 100', 'aria-hidden': 'true' },
    svg(
      'linearGradient',
      { id: shading },
      svg('stop', { offset: 0.3 }),
      svg('stop', { offset: 1 }),
    ),
    ...parts.map((outline) => svg('path', { d: outline })),
  );
  // As an attribute, it would lose to any rule of a host's.
  picture.style.fill = `url(#${shading})`;
  if (lines) picture.append(svg('path', { class: 'engraving', d: lines }));
  return picture;
}
