/** @import { Engine } from '../../wasm-bridge/engine.js' */

/**
 * What a bot needs of the page.
 * @typedef {object} BotHost
 * @property {() => Promise<Engine>} loadFullEngine
 * @property {(id: 'bot.workerFailed' | 'bot.networkLoading' | 'bot.networkFailed') => void} onBotNews
 */

/** As in engine/search/levels.c. The levels below it play the same in either module. */
export const FIRST_NETWORK_LEVEL = 7;
const SILENT_MILLISECONDS = 1500;
const LONGEST_WAIT_MILLISECONDS = 10_000;

/** Gives each level its engine. Only the full one has the network, so it loads when first needed. */
export class BotEngines {
  #forPlay;
  #host;
  /** @type {Engine | undefined} */
  #full;
  #hasGivenUp = false;

  /**
   * @param {Engine} forPlay
   * @param {BotHost} host
   */
  constructor(forPlay, host) {
    this.#forPlay = forPlay;
    this.#host = host;
  }

  /**
   * Starts to load what a level needs. After a failure, the next call tries again.
   * @param {number} level
   */
  async prepare(level) {
    if (level < FIRST_NETWORK_LEVEL || this.#full) return;
    const loaded = await this.#host.loadFullEngine().catch(() => undefined);
    this.#full ??= loaded;
  }

  /**
   * Tells of a long wait. Once the network has failed to come, no move waits for it again.
   * @param {number} level
   * @param {number} limit The milliseconds that can be spared.
   * @param {AbortSignal} signal
   */
  async engineFor(level, limit, signal) {
    if (level < FIRST_NETWORK_LEVEL) return this.#forPlay;
    if (this.#full || this.#hasGivenUp) return this.#full ?? this.#forPlay;
    /** @type {ReturnType<typeof setTimeout>[]} */
    const timers = [];
    await new Promise((resolve) => {
      timers.push(
        setTimeout(() => this.#host.onBotNews('bot.networkLoading'), SILENT_MILLISECONDS),
        setTimeout(resolve, Math.min(limit, LONGEST_WAIT_MILLISECONDS)),
      );
      signal.addEventListener('abort', resolve);
      this.prepare(level).then(resolve);
    });
    timers.forEach(clearTimeout);
    signal.throwIfAborted();
    if (this.#full) return this.#full;
    this.#hasGivenUp = true;
    this.#host.onBotNews('bot.networkFailed');
    return this.#forPlay;
  }
}
