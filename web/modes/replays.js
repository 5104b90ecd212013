// Going through a recorded game: a part that loads on demand.
export { default as texts } from '../locales/replay.en.json' with { type: 'json' };
export { LookBack } from './look-back.js';
export { Replay } from './replay.js';
