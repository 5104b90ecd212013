/** The arrow keys that lead from one square to another, with white at the bottom. */
export function route(from, to) {
  const across = to.charCodeAt(0) - from.charCodeAt(0);
  const up = to[1] - from[1];
  return [
    ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ...Array(Math.abs(up)).fill(up > 0 ? 'ArrowUp' : 'ArrowDown'),
  ];
}
