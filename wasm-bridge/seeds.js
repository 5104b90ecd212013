// Seeds for calls that name none. They come from a range of their own, so that even a saved game
// shows whether somebody chose its seed.

const RANGE = 2 ** 48;

export const randomSeed = () => Math.floor((1 + Math.random()) * RANGE);

/** @param {number} seed */
export const isRandomSeed = (seed) => Math.floor(seed / RANGE) === 1;
