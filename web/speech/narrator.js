/** @typedef {{ text: string, sound?: string }} Utterance An engine event or refusal is one. */

/** Everything for the ear goes through here, so that what is said is also kept as text. */
export class Narrator {
  #announcer;
  #log;
  #sounds;
  #voice;
  #offer;

  /**
   * @param {import('./announcer.js').Announcer} announcer
   * @param {import('../panels/message-log.js').MessageLog} log
   * @param {import('../audio/player.js').SoundPlayer} sounds
   * @param {import('./voice.js').Voice} voice
   * @param {(speech: { text: string, transient: boolean }) => boolean} offer False if the host
   *   will say it.
   */
  constructor(announcer, log, sounds, voice, offer) {
    this.#offer = offer;
    this.#announcer = announcer;
    this.#log = log;
    this.#sounds = sounds;
    this.#voice = voice;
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
    this.mention(message, false);
  }

  /**
   * Says what is already on the page, or is of no use later, and keeps it out of the history.
   * @param {string} message
   */
  mention(message, transient = true) {
    if (!this.#offer({ text: message, transient })) return;
    this.#announcer.announce(message);
    this.#voice.speak(message);
  }

  /**
   * Says why the page will not do something.
   * @param {string} reason
   */
  refuse(reason) {
    this.say({ text: reason, sound: 'illegal' });
    return reason;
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
    if (message) this.mention(message);
  }
}
