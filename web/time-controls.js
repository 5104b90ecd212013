// A chess clock as players write it.

/** The form's presets, in minutes and seconds of increment. */
export const CLOCKS = '1+0 3+0 3+2 5+0 5+3 10+0 10+5 15+10 30+0 30+20 90+30'.split(' ');

/** `10+5`, with `10/5` for Black's own minutes and `d3` for a delay. An address turns + into a space. */
const WRITTEN = /^([\d.]+)(?:\/([\d.]+))?(?:\s*[+ ]\s*(\d+))?(?:\s*d(\d+))?$/i;

/** @param {string} typed */
const numberIn = (typed) => Number(typed.replace(',', '.'));

/** Whether a typed amount is allowed, by its unit. */
export const AMOUNTS = {
  /** @param {string} typed */
  minutes: (typed) => numberIn(typed) >= 0.1 && numberIn(typed) <= 1440,
  /** @param {string} typed */
  seconds: (typed) => /^\d+$/.test(typed) && numberIn(typed) <= 180,
};

/** @param {Record<'minutes' | 'blackMinutes' | 'increment' | 'delay', string>} typed */
export const clockOf = ({ minutes, blackMinutes, increment, delay }) => ({
  seconds: Math.round(60 * numberIn(minutes)),
  blackSeconds: Math.round(60 * numberIn(blackMinutes)) || undefined,
  increment: numberIn(increment),
  delay: numberIn(delay),
});

/** @param {string} written Gives it as the fields of a custom clock. */
export function partsOf(written) {
  const [, minutes = '', blackMinutes = '', increment = '0', delay = '0'] =
    WRITTEN.exec(written.trim()) ?? [];
  return { minutes, blackMinutes, increment, delay };
}

/** @param {string} written Gives the engine's option, or undefined if it is no clock. */
export function readClock(written) {
  const { minutes, blackMinutes, increment, delay } = partsOf(written);
  const isAllowed =
    [minutes, blackMinutes || minutes].every(AMOUNTS.minutes) &&
    [increment, delay].every(AMOUNTS.seconds);
  return isAllowed ? clockOf({ minutes, blackMinutes, increment, delay }) : undefined;
}
