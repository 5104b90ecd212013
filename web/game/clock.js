/** @typedef {{ time: number, ring: () => void, timer?: ReturnType<typeof setTimeout> }} Alarm */

/** Milliseconds since a game began, not counting those for which the tab was hidden. */
export class Clock {
  #banked = 0;
  #isHeld = false;
  #runsAlways = false;
  /** @type {number | null} */
  #runningSince = null;
  /** @type {Map<string, Alarm>} */
  #alarms = new Map();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.hold(false);
    document.addEventListener('visibilitychange', () => this.hold(this.#isHeld), { signal });
    signal.addEventListener('abort', () => {
      this.#runsAlways = false;
      this.hold(true);
    });
  }

  /** @param {boolean} isHeld Stops it as a hidden tab does. */
  hold(isHeld) {
    this.#isHeld = isHeld;
    this.#setRunning(this.#runsAlways || (!isHeld && !document.hidden));
  }

  /** For a game that goes on elsewhere, whatever happens in this tab. */
  runAlways() {
    this.#runsAlways = true;
    this.hold(false);
  }

  /** @param {number} time */
  set(time) {
    this.#banked += time - this.now();
    this.hold(this.#isHeld);
  }

  now() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return this.#banked + running;
  }

  /**
   * Replaces the alarm of that name.
   * @param {string} name
   * @param {number | null} time Null only clears it.
   * @param {() => void} ring
   */
  setAlarm(name, time, ring) {
    clearTimeout(this.#alarms.get(name)?.timer);
    this.#alarms.delete(name);
    if (time === null) return;
    this.#alarms.set(name, { time, ring });
    this.#arm(name);
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#banked = this.now();
    this.#runningSince = running ? performance.now() : null;
    for (const name of this.#alarms.keys()) this.#arm(name);
  }

  /** @param {string} name */
  #arm(name) {
    const alarm = /** @type {Alarm} */ (this.#alarms.get(name));
    clearTimeout(alarm.timer);
    if (this.#runningSince === null) return;
    const wait = Math.ceil(alarm.time - this.now());
    alarm.timer = setTimeout(() => {
      this.#alarms.delete(name);
      alarm.ring();
    }, wait);
  }
}
