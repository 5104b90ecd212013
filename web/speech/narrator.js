/** @typedef {{ text: string, sound?: string }} Utterance An engine event or refusal is one. */

/** Everything for the ear goes through here, so that what is said is also kept as text. */
export class Narrator {
  #announcer;
  #log;
  #sounds;

  /**
   * @param {import('./announcer.js').Announcer} announcer
   * @param {import('../panels/message-log.js').MessageLog} log
   * @param {import('../audio/player.js').SoundPlayer} sounds
   */
  constructor(announcer, log, sounds) {
    this.#announcer = announcer;
    this.#log = log;
    this.#sounds = sounds;
  }

  /**
   * Says the texts as one message, and plays their sounds in turn.
   * @param {Utterance[]} utterances
   */
  say(...utterances) {
    this.#sounds.play(utterances.flatMap(({ sound }) => sound ?? []));
    const message = utterances.flatMap(({ text }) => text || []).join(' ');
    if (!message) return;
    this.#log.add(message);
    this.#announcer.announce(message);
  }

  edge() {
    this.#sounds.play(['edge']);
  }

  /**
   * Says a past message again, without adding it to the history.
   * @param {import('../panels/message-log.js').Step} step
   */
  recall(step) {
    const { message, atEdge } = this.#log.step(step);
    if (atEdge) this.edge();
    if (message) this.#announcer.announce(message);
  }
}
